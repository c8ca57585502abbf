import type { Livery } from './livery';
import type { Pair } from './model';

/** A lightning-shaped splinter from the waterline up; `lean` is metres forward per metre up. */
export function splinter(
  livery: Livery,
  options: { foot: Pair; height: number; lean: number; colour: string },
): void {
  const { foot, height, lean, colour } = options;
  const [aft, front] = foot;
  const width = front - aft;
  const knee = height * 0.3;
  const jog = -Math.sign(lean) * width * 0.45;
  const outline: Pair[] = [
    [aft, 0],
    [aft + lean * knee, knee],
    [aft + lean * knee + jog, knee * 1.15],
    [aft + lean * height + width * 0.3 + jog, height],
    [front + lean * height - width * 0.3 + jog, height],
    [front + lean * knee * 1.5 + jog * 0.6, knee * 1.5],
    [front + lean * knee * 1.4, knee * 1.4],
    [front, 0],
  ];
  livery.patch({ outline, colour });
}
