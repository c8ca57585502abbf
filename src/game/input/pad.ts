import { controlOf } from './bindings';
import type { Axes } from './controlState';
import { type Hands, isBeingCaptured } from './devices';
import { scrollMenu } from './menuFocus';
import { workMenu } from './padMenus';

export interface PadReading {
  /** `Pad0`, `Pad1` and so on, so that buttons are bound like keys. */
  buttons: ReadonlySet<string>;
  axes: Axes;
  /** The right stick's travel down, from -1 to 1. */
  scroll: number;
}

type Pad = Pick<Gamepad, 'axes' | 'mapping'> & { buttons: readonly { pressed: boolean }[] };

/** Beyond the dead zone the stick starts again from zero, and gently, for fine aim. */
function shaped(value: number | undefined, deadZone: number): number {
  const beyond = Math.max(0, Math.abs(value ?? 0) - deadZone) / (1 - deadZone);
  return Math.sign(value ?? 0) * beyond * beyond + 0;
}

export function connectedPads(): readonly (Pad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // An iframe may be refused them, and a page on plain HTTP may not have them.
    return [];
  }
}

/** All pads count as one. Polling finds a pad that was there before the page, and loses one that is unplugged. */
export function readPads(
  pads: readonly (Pad | null)[],
  { padDeadZone, padInverted }: { padDeadZone: number; padInverted: boolean },
): PadReading {
  const buttons = new Set<string>();
  const axes = { rudder: 0, planes: 0, periscope: 0 };
  let scroll = 0;
  for (const pad of pads.filter((each) => each !== null)) {
    pad.buttons.forEach(({ pressed }, index) => {
      if (pressed) {
        buttons.add(`Pad${index}`);
      }
    });
    const across = shaped(pad.axes[0], padDeadZone);
    const down = shaped(pad.axes[1], padDeadZone);
    axes.rudder += across;
    // A thumb that steers always strays a little up or down, which must not dive the boat.
    axes.planes += Math.abs(down) > Math.abs(across) ? down * (padInverted ? -1 : 1) : 0;
    // On a pad with no standard mapping the third axis may be a trigger that rests at one end.
    if (pad.mapping === 'standard') {
      axes.periscope += shaped(pad.axes[2], padDeadZone);
      scroll += shaped(pad.axes[3], padDeadZone);
    }
  }
  return { buttons, axes, scroll };
}

/** Gives the function to call on every frame. */
export function listenToPads(hands: Hands): () => void {
  let before: ReadonlySet<string> = new Set();
  return () => {
    const { buttons, axes, scroll } = readPads(connectedPads(), hands.settings());
    hands.lean('pad', axes);
    if (scroll !== 0) {
      scrollMenu(scroll);
    }
    for (const button of before) {
      if (!buttons.has(button)) {
        hands.release(button);
      }
    }
    const pressed = [...buttons].filter((each) => !before.has(each) && !isBeingCaptured('buttons'));
    for (const button of pressed) {
      const control = controlOf(hands.padBindings(), button);
      if (control && hands.accepts(control)) {
        hands.press(button, control, 'key');
      } else if (!hands.isPlaying()) {
        workMenu(button);
      }
    }
    before = buttons;
  };
}
