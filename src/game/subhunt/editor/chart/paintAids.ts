// What is drawn on the chart only to help the author: lanes, handles, the tool and the fault.
import { TILE_METRES } from '../../sim/chart';
import { SIGHT_METRES } from '../../sim/weather';
import { COLOURS, faded, shade } from '../../view/paint/palette';
import {
  type Context,
  fillCircle,
  stroke,
  strokeCircle,
  strokeLine,
} from '../../view/paint/shapes';
import { paintFigure } from '../../view/panel/kit/figures';
import { stringAround } from '../deeds';
import { weatherOf } from '../fields';
import { groundFor } from '../figures';
import { isOnMap, nearestFree } from '../map/ground';
import { seaLanesOf } from '../map/seaLanes';
import { unwrittenThing } from '../things';
import { handlesOf, TURN_RADIUS_PIXELS } from './grips';
import { VERTEX_COLOUR } from './marks';
import { paintThing } from './paintThings';
import type { Scene } from './scene';
import { screenOf } from './viewport';

const RING_PIXELS = 20;
const GHOST_OPACITY = 0.6;
const CROSS = 'M0-16V-5M0 5V16M-16 0H-5M5 0H16';
const WARNING = { sign: 'M0-9L9 7H-9Z', mark: 'M-1-3.5H1V2H-1ZM-1 3.4H1V5.4H-1Z', offset: 20 };
const AMBER = { colour: COLOURS.amber, width: 2 };
const HALO = { colour: shade(0.6), width: 4 };

export function paintLanes(context: Context, { state, view, selection }: Scene): void {
  if (state.tool !== 'vertex' && (selection?.figure !== 'vertex' || state.tool === 'brush')) {
    return;
  }
  const { automatic, lanes } = seaLanesOf(state.map);
  context.beginPath();
  for (const lane of lanes) {
    const [from, to] = lane.map((tile) => screenOf(view, tile));
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  stroke(context, { colour: faded(VERTEX_COLOUR, 0.18), width: 1 });
  for (const tile of automatic) {
    strokeCircle(
      context,
      { ...screenOf(view, tile), radius: 4 },
      { colour: VERTEX_COLOUR, width: 1.4 },
    );
  }
}

export function paintSelection(context: Context, { view, selection, state, signals }: Scene): void {
  if (!selection?.tile) {
    return;
  }
  const place = screenOf(view, selection.tile);
  if (selection.figure === 'submarine') {
    const radius = (SIGHT_METRES[weatherOf(state.syntax)] / TILE_METRES) * view.pixelsPerTile;
    strokeCircle(context, { ...place, radius }, { colour: faded(signals.good, 0.5), width: 1 });
  }
  if (selection.figure === 'minestring' && selection.farTile) {
    const ends = [place, screenOf(view, selection.farTile)];
    strokeLine(context, ends, { colour: faded(COLOURS.amber, 0.35), width: 12 });
  } else {
    const ring = { ...place, radius: selection.heading === null ? RING_PIXELS * 0.7 : RING_PIXELS };
    strokeCircle(context, ring, HALO);
    strokeCircle(context, ring, AMBER);
  }
  for (const handle of handlesOf(view, selection)) {
    if (handle.part === 'turn') {
      const stem = `M0-${RING_PIXELS}V-${TURN_RADIUS_PIXELS}`;
      paintFigure(context, stem, { ...place, degrees: selection.heading ?? 0, pen: AMBER });
    }
    fillCircle(context, { ...handle, radius: 7.5 }, HALO.colour);
    fillCircle(
      context,
      { ...handle, radius: 6 },
      handle.part === 'turn' ? COLOURS.amber : COLOURS.white,
    );
  }
}

export function paintFault(context: Context, { view, state, sketch }: Scene): void {
  const tile = state.fault?.tile;
  if (tile && !sketch.held) {
    const { x, y } = screenOf(view, tile);
    const ring = { x, y, radius: RING_PIXELS + 5 };
    const corner = { x: x + WARNING.offset, y: y - WARNING.offset };
    fillCircle(context, ring, faded(COLOURS.red, 0.25));
    strokeCircle(context, ring, { colour: COLOURS.red, width: 2.5 });
    paintFigure(context, WARNING.sign, {
      ...corner,
      fill: COLOURS.white,
      pen: { ...HALO, colour: COLOURS.red },
    });
    paintFigure(context, WARNING.mark, { ...corner, fill: COLOURS.ink });
  }
}

export function paintTool(context: Context, scene: Scene): void {
  const { view, picture, sketch, selection } = scene;
  const { tool, brush } = scene.state;
  const { cursor, showsCross, hoveredId, held } = sketch;
  if (!cursor || held) {
    return;
  }
  const place = screenOf(view, cursor);
  if (tool === 'brush' && brush.mode !== 'fill') {
    const ring = { ...place, radius: Math.max(2, (brush.size / 2) * view.pixelsPerTile) };
    strokeCircle(context, ring, { ...HALO, width: 3 });
    strokeCircle(context, ring, { colour: COLOURS.white, width: 1.2 });
  } else if (tool && tool !== 'brush' && hoveredId === null && isOnMap(picture, cursor)) {
    const [tile, farTile = null] =
      tool === 'minestring'
        ? stringAround(picture, cursor)
        : [nearestFree(picture, cursor, groundFor(tool))];
    context.globalAlpha = GHOST_OPACITY;
    paintThing(context, scene, { ...unwrittenThing(tool, cursor), tile, farTile });
    context.globalAlpha = 1;
  }
  if (showsCross && (tool || !selection)) {
    paintFigure(context, CROSS, { ...place, pen: HALO });
    paintFigure(context, CROSS, { ...place, pen: { colour: COLOURS.white, width: 1.5 } });
  }
}
