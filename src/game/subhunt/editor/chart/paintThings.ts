import { DIFFICULTY_IDS } from '../../../core/difficulty';
import { type Box, distanceBetween, type Point } from '../../../core/geometry';
import { clamp, lerp } from '../../../core/maths';
import type { Tile } from '../../levels/syntax';
import { BLOCK_TERMS } from '../../levels/vocabulary';
import { COLOURS, faded, shade } from '../../view/paint/palette';
import { contains, type Context, inset, strokeCircle, strokeLine } from '../../view/paint/shapes';
import { isEnemy, isVessel } from '../figures';
import { isFree, keptOnMap } from '../map/ground';
import type { Thing } from '../things';
import { numberIn } from '../values';
import { MINE_COLOUR, paintMark } from './marks';
import type { Scene } from './scene';
import { middleOf, screenOf } from './viewport';

/** Of what is not there on every difficulty, or not yet. */
const FAINT_OPACITY = 0.62;
const STRING_MINE = { scale: 0.6, leastGapPixels: 8 };
/** Marks shrink as the view widens: full size at this many pixels a tile, and never below `least`. */
const MARK_SCALE = { fullAt: 3, least: 0.55 };
const LABEL = { font: '12px "IBM Plex Sans", sans-serif', drop: 20, height: 14, longest: 24 };
/** With more vessels in view, only the one that is pointed at or selected is named. */
const MOST_LABELS = 60;

function strokeDashed(context: Context, points: Point[], colour: string): void {
  context.setLineDash([5, 4]);
  strokeLine(context, points, { colour, width: 1.4 });
  context.setLineDash([]);
}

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
    strokeDashed(context, [place, end], colour);
    strokeCircle(context, { ...end, radius: 3 }, { colour, width: 1.4 });
  }
  if (contains(inset(frameOf(scene), -LABEL.drop), place)) {
    const scale = clamp(Math.sqrt(view.pixelsPerTile / MARK_SCALE.fullAt), MARK_SCALE.least, 1.25);
    paintMark(context, { ...place, figure, degrees: heading ?? 0, scale }, signals);
  }
}

function frameOf({ view }: Scene): Box {
  return { x: 0, y: 0, width: view.width, height: view.height };
}

function overlap(one: Box, other: Box): boolean {
  const meetAcross = one.x < other.x + other.width && other.x < one.x + one.width;
  return meetAcross && one.y < other.y + other.height && other.y < one.y + one.height;
}

/** The first of two labels that would overlap is the one that is written. */
function paintLabels(context: Context, scene: Scene): void {
  const { things, view, selection, sketch, nameOf } = scene;
  const inView = things.filter(
    ({ tile }) => tile && contains(frameOf(scene), screenOf(view, tile)),
  );
  const noticed = inView.filter(({ id }) => id === selection?.id || id === sketch.hoveredId);
  const vessels = inView.filter(({ figure }) => isVessel(figure) || figure === 'submarine');
  const taken: Box[] = [];
  context.font = LABEL.font;
  context.textBaseline = 'top';
  context.lineJoin = 'round';
  context.lineWidth = 3;
  context.strokeStyle = shade(0.75);
  context.fillStyle = COLOURS.white;
  for (const thing of [...noticed, ...(vessels.length > MOST_LABELS ? [] : vessels)]) {
    const words = (thing.name || nameOf(thing)).slice(0, LABEL.longest);
    const { x, y } = screenOf(view, thing.tile ?? { column: 0, row: 0 });
    const { width } = context.measureText(words);
    const left = clamp(x - width / 2, 0, view.width - width);
    const box = { x: left, y: y + LABEL.drop, width, height: LABEL.height };
    if (!taken.some((other) => overlap(box, other))) {
      taken.push(box);
      context.strokeText(words, box.x, box.y);
      context.fillText(words, box.x, box.y);
    }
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
  paintLabels(context, scene);
}
