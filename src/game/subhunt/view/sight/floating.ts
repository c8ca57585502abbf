import type { FloatingSighting } from '../../sim/readings';
import { COLOURS } from '../paint/palette';
import { write } from '../paint/text';
import { columnOf, HALO, type SightFrame } from './frame';

const NAMED_FLOATING_METRES = 420;

/** Names only the nearest of each kind: a string of mines needs one label. */
export function drawFloating(
  { context, camera, t }: SightFrame,
  floating: readonly FloatingSighting[],
): void {
  const near = floating
    .filter(({ rangeMetres }) => rangeMetres < NAMED_FLOATING_METRES)
    .toSorted((one, other) => one.rangeMetres - other.rangeMetres);
  const named = near.filter(
    (each, index) => near.findIndex(({ kind }) => kind === each.kind) === index,
  );
  let y = 0;
  for (const { kind, bearing, rangeMetres } of named.toReversed()) {
    const waterline = camera.horizon + (camera.eyeMetres * camera.focal) / rangeMetres;
    // A line below the last name at least, as supplies float side by side.
    y = Math.max(y, waterline) + 16;
    const colour = kind === 'mine' ? '#ff9c8c' : COLOURS.blue;
    write(context, t(`names:floating.${kind}`), {
      x: columnOf(camera, bearing),
      y,
      size: 14,
      colour,
      halo: HALO,
    });
  }
}
