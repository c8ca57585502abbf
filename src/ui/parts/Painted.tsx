import { useEffect, useRef } from 'react';

/** A picture that only repeats the words beside it, so a screen reader passes it by. */
export function Painted({
  paint,
  className = 'painted',
}: {
  paint: () => Promise<HTMLCanvasElement>;
  className?: string;
}) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let isWanted = true;
    if ('CanvasRenderingContext2D' in globalThis) {
      // A picture that never comes leaves its frame empty, and the words still stand.
      paint().then(
        (canvas) => isWanted && frame.current?.replaceChildren(canvas),
        () => undefined,
      );
    }
    return () => {
      isWanted = false;
    };
  }, [paint]);
  return <div ref={frame} className={className} aria-hidden />;
}
