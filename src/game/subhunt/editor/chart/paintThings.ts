import { DIFFICULTY_IDS } from '../../../core/difficulty';
import { distanceBetween } from '../../../core/geometry';
import { lerp } from '../../../core/maths';
import type { Tile } from '../../levels/syntax';
import { BLOCK_TERMS } from '../../levels/vocabulary';
import { COLOURS, faded } from '../../view/paint/palette';
import {
  contains,
  type Context,
  inset,
  strokeCircle,
  strokeDashed,
  strokeLine,
} from '../../view/paint/shapes';
import { isEnemy } from '../figures';
import { isFree, keptOnMap } from '../map/ground';
import type { Thing } from '../things';
import { numberIn } from '../values';
import { markScaleOf, MINE_COLOUR, paintMark } from './marks';
import type { Scene } from './scene';
import { middleOf, screenOf } from './viewport';

/** Of what is not there on every difficulty, or not yet. */
const FAINT_OPACITY = 0.7;
const STRING_MINE = { scale: 0.6, leastGapPixels: 8 };
/** A mark whose middle lies farther beyond the frame cannot be seen. */
const MARK_REACH_PIXELS = 24;

function paintString(context: Context, scene: Scene, thing: Thing, from: Tile, to: Tile): void {
  const { view, picture, signals } = scene;
  const ends = [screenOf(view, from), screenOf(view, to)];
  const { least, usual } = BLOCK_TERMS.minestring.spacing;
  const spacing = Math.max(
    least,
    (thing.written && numberIn(thing.written.block, 'spacing')) ?? usual,
  );
  const tiles = distanceBetween(
    middleOf(keptOnMap(picture, from)),
    middleOf(keptOnMap(picture, to)),
  );
  const roomFor = Math.floor((tiles * view.pixelsPerTile) / STRING_MINE.leastGapPixels);
  const gaps = Math.max(1, Math.min(Math.ceil(tiles / spacing), roomFor));
  strokeLine(context, ends, { colour: faded(MINE_COLOUR, 0.6), width: 1.2 });
  for (let gap = 0; gap <= gaps; gap++) {
    const column = lerp(from.column, to.column, gap / gaps);
    const row = lerp(from.row, to.row, gap / gaps);
    if (isFree(picture, keptOnMap(picture, { column, row }), 'water')) {
      const place = screenOf(view, { column, row });
      paintMark(context, { ...place, figure: 'mine', scale: STRING_MINE.scale }, signals);
    }
  }
}

export function paintThing(context: Context, scene: Scene, thing: Thing): void {
  const { view, signals } = scene;
  const { tile, farTile, sourceTile, figure, heading } = thing;
  if (!tile) {
    return;
  }
  if (figure === 'minestring' && farTile) {
    paintString(context, scene, thing, tile, farTile);
    return;
  }
  const place = screenOf(view, tile);
  const otherEnd = farTile ?? sourceTile;
  if (otherEnd) {
    const colour = faded(isEnemy(figure) ? signals.hostile : COLOURS.white, 0.75);
    const end = screenOf(view, otherEnd);
    strokeDashed(context, [place, end], { colour, width: 1.4, dash: [5, 4] });
    strokeCircle(context, { ...end, radius: 3 }, { colour, width: 1.4 });
  }
  if (contains(inset({ ...view, x: 0, y: 0 }, -MARK_REACH_PIXELS), place)) {
    const scale = markScaleOf(view);
    paintMark(context, { ...place, figure, degrees: heading ?? 0, scale }, signals);
  }
}

export function paintThings(context: Context, scene: Scene): void {
  // The map's markers come last in the list, and lie lowest.
  for (const thing of scene.things.toReversed()) {
    const isFaint = thing.difficulties.length < DIFFICULTY_IDS.length || thing.sourceTile !== null;
    context.globalAlpha = isFaint || thing.figure === 'vertex' ? FAINT_OPACITY : 1;
    paintThing(context, scene, thing);
  }
  context.globalAlpha = 1;
}
