// The enemy as far as the chart knows him: where he lies, where he goes and how far he sees.
import { type Point, pointAt } from '../../../core/geometry';
import { clamp } from '../../../core/maths';
import type { Running } from '../../model/boat';
import { type ForceKind, FORCES } from '../../model/forces';
import { seeingAt, sightMetres, usualExposure } from '../../model/sight';
import type { Weather } from '../../model/weather';
import type { Force } from '../../raids/raid';
import { isCharted, type Theatre, trackOf } from '../../raids/theatre';
import type { Caption } from '../Captions';
import { INKS, thinned } from '../inks';
import type { Overlay } from '../paintSheet';
import {
  type Context,
  draw,
  drawCircle,
  drawLine,
  type Finish,
  traceCircle,
  traceLine,
} from '../pen';
import type { SheetWords } from '../sheetWords';
import { paintSymbol, type SymbolId } from '../symbols';
import { underWay } from '../underWay';
import { toScreen, type Viewport } from '../../../core/viewport';
import { routeOverlay } from './route';

export const FORCE_SYMBOLS: Record<ForceKind, SymbolId> = {
  frigate: 'ship',
  hulk: 'ship',
  virginia: 'ironclad',
  ironclad: 'ironclad',
  picket: 'launch',
  rowboat: 'rowboat',
  battery: 'guns',
  tower: 'tower',
  watchman: 'watchman',
};

export const PATROL_DASH = [2, 4];
export const SIGHT_OPACITY = 0.16;
export const TARGET_CAPTION: Caption = { size: 14, face: 'bold', ink: INKS.attack, rank: 'goal' };

const SYMBOL_LENGTH_PIXELS = 25;

/** Close up, a ship has her true length. */
function scaleOf({ kind }: Force<Point>, view: Viewport): number {
  const pixels = (FORCES[kind].hull?.length ?? 0) / view.metresPerPixel;
  return Math.max(clamp(3 / Math.sqrt(view.metresPerPixel), 0.7, 1), pixels / SYMBOL_LENGTH_PIXELS);
}

/** The ring with four ticks that marks a target. */
export function paintTargetRing(context: Context, centre: Point, radius: number): void {
  drawCircle(context, centre, radius, { ink: INKS.paper, width: 4 });
  drawCircle(context, centre, radius, { ink: INKS.attack, width: 1.8 });
  draw(context, { ink: INKS.attack, width: 1.8 }, () => {
    for (const bearing of [0, 90, 180, 270]) {
      traceLine(context, [
        pointAt(centre, bearing, radius - 3),
        pointAt(centre, bearing, radius + 6),
      ]);
    }
  });
}

export function forceOverlay(force: Force<Point>, words: SheetWords): Overlay {
  return (context, view, captions) => {
    const at = toScreen(view, force.at);
    const scale = scaleOf(force, view);
    const turn = FORCES[force.kind].hull ? force.heading : 0;
    const radius = (scale * SYMBOL_LENGTH_PIXELS) / 2;
    const name = words.name(force);
    paintSymbol(context, FORCE_SYMBOLS[force.kind], at, { ink: INKS.enemy, scale, turn });
    captions.reserveRound(at, radius);
    if (force.isTarget) {
      paintTargetRing(context, at, radius + 6);
      captions.beside(words.target(name), at, radius + 12, TARGET_CAPTION);
    } else {
      captions.beside(name, at, radius, { size: 12, ink: INKS.enemy });
    }
  };
}

export function patrolOverlay({ forces }: Theatre): Overlay {
  const style = { ink: INKS.enemy, dash: PATROL_DASH, width: 1.6 };
  return (context, view, captions) => {
    for (const force of forces.filter(isCharted)) {
      if (force.duty?.kind === 'guard') {
        const radius = force.duty.radiusMetres / view.metresPerPixel;
        drawCircle(context, toScreen(view, force.at), radius, style);
      } else if (force.duty) {
        routeOverlay(trackOf(force), { ...style, hasArrows: force.duty.kind === 'passage' })(
          context,
          view,
          captions,
        );
      }
    }
  };
}

/**
 * Tints where she is seen when running so, and more faintly where a roaming ship may see her. A fine
 * ring shows each lookout's sight of her on the surface.
 */
export function sightOverlay(
  theatre: Theatre,
  weather: Weather,
  seconds: number,
  running: Running,
): Overlay {
  const seeing = seeingAt(theatre, weather, seconds);
  const forces = theatre.forces.filter(isCharted).map((force) => underWay(force, seconds));
  const faint = thinned(INKS.enemy, SIGHT_OPACITY / 2);
  return (context, view) => {
    const reachOf = ({ kind }: Force<Point>, how: Running): number =>
      sightMetres(kind, seeing, usualExposure(how)) / view.metresPerPixel;
    // As one shape, or the tints of several lookouts would add up and hide the chart.
    const drawSight = (how: Running, finish: Finish): void =>
      draw(context, finish, () =>
        forces.forEach((force) =>
          traceCircle(context, toScreen(view, force.at), reachOf(force, how)),
        ),
      );
    context.save();
    context.lineCap = 'round';
    context.lineJoin = 'round';
    for (const force of forces) {
      const reach = reachOf(force, running);
      const track = trackOf(force).map((point) => toScreen(view, point));
      if (reach > 0 && force.duty?.kind === 'patrol') {
        drawLine(context, track, { ink: faint, width: 2 * reach });
      } else if (reach > 0 && force.duty?.kind === 'guard') {
        drawCircle(context, track[0], reach + force.duty.radiusMetres / view.metresPerPixel, {
          fill: faint,
        });
      }
    }
    context.restore();
    drawSight(running, { fill: thinned(INKS.enemy, SIGHT_OPACITY) });
    drawSight('surface', { ink: thinned(INKS.enemy, 0.5), width: 0.8 });
  };
}
