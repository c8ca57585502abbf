import { useCanvasIn } from './useCanvasIn';

/** A picture that only repeats the words beside it, so a screen reader passes it by. */
export function Painted({
  paint,
  className = 'painted',
}: {
  paint: () => Promise<HTMLCanvasElement>;
  className?: string;
}) {
  const frame = useCanvasIn<HTMLDivElement>(paint);
  return <div ref={frame} className={className} aria-hidden />;
}
