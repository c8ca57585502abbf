/** Lines on a grid of 24 by 24. */
const OUTLINES = {
  game: 'M12 2v6M12 16v6M2 12h6M16 12h6M19 12a7 7 0 1 1-14 0 7 7 0 1 1 14 0',
  sound: 'M3 9h4l5-4v14l-5-4H3ZM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12',
  display: 'M2 12q10-13 20 0-10 13-20 0ZM15 12a3 3 0 1 1-6 0 3 3 0 1 1 6 0',
  controls: 'M2 6h20v12H2ZM6 10h.1M10 10h.1M14 10h.1M18 10h.1M7.5 14.5h9',
  language: 'M21 12a9 9 0 1 1-18 0 9 9 0 1 1 18 0H3M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  down: 'M3 5q3-3 6 0t6 0 6 0M12 10v11M7 16l5 5 5-5',
  up: 'M3 5q3-3 6 0t6 0 6 0M12 21V10M7 15l5-5 5 5',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  fuel: 'M12 3q7 8 7 12a7 6.5 0 0 1-14 0q0-4 7-12Z',
  swap: 'M4 8h15l-4-4M20 16H5l4 4',
  rubOut: 'M8 5h13v14H8l-6-7ZM11 9l6 6M17 9l-6 6',
  shift: 'M12 3l9 10h-5v7H8v-7H3Z',
  frame: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 12h.1',
  layers: 'M12 3l10 5-10 5L2 8ZM2 12.5l10 5 10-5M2 17l10 5 10-5',
  undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
  redo: 'M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4',
  play: 'M7 4l13 8-13 8Z',
  pause: 'M8 5v14M16 5v14',
  tick: 'M4 13l5 5L20 6',
  warning: 'M12 3l10 18H2ZM12 10v5M12 18h.1',
  table: 'M3 5h18v14H3ZM3 10h18M3 14.5h18M9 5v14',
};

export type IconName = keyof typeof OUTLINES;

/** It has no name: what it stands in must have one. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={OUTLINES[name]} />
    </svg>
  );
}
