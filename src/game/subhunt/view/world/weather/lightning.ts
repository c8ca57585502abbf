import { turnBetween } from '../../../../core/maths';
import { strokeArcs, traceArc } from '../effects/arcs';
import { RADIANS } from '../camera';
import { css, rgb } from '../pixels/colour';
import type { Stage } from '../stage';
import { scatter } from '../pixels/tiles';

/** One stroke falls at some time in each spell. */
const SPELL_SECONDS = 8;
const STROKE_SECONDS = 0.55;
/** It is repeated round the horizon, so that most strokes are seen. */
const REPEAT_DEGREES = 60;
const FLASH = rgb(0xc8d4ff);
const FLASH_OPACITY = 0.3;
const FORKS = 3;

/** The stroke that shows at a time, with its brightness from 0 to 1. There is none for a player who avoids flashes. */
export function strokeAt(
  seconds: number,
  avoidsFlashes: boolean,
): { seed: number; brightness: number } | null {
  const seed = Math.floor(seconds / SPELL_SECONDS);
  const age = seconds - (seed + 0.2 + 0.6 * scatter(seed, 1)) * SPELL_SECONDS;
  if (avoidsFlashes || age < 0 || age > STROKE_SECONDS) {
    return null;
  }
  return { seed, brightness: (1 - age / STROKE_SECONDS) ** 1.5 };
}

export function drawLightning(
  context: CanvasRenderingContext2D,
  { camera, light, skyline, seconds }: Stage,
): void {
  const stroke = light.weather.hasLightning ? strokeAt(seconds, camera.avoidsFlashes) : null;
  if (!stroke) {
    return;
  }
  const { seed, brightness } = stroke;
  const { width, height, horizon, focal } = camera;
  context.fillStyle = css(FLASH, FLASH_OPACITY * brightness);
  context.fillRect(0, 0, width, horizon);
  context.fillStyle = css(FLASH, 0.4 * FLASH_OPACITY * brightness);
  context.fillRect(0, horizon, width, height);

  const turn = turnBetween(camera.heading, 360 * scatter(seed, 2));
  const offView = turn - REPEAT_DEGREES * Math.round(turn / REPEAT_DEGREES);
  const x = width / 2 + Math.tan(offView * RADIANS) * focal;
  const foot = { x, y: Math.min(horizon, skyline.rowBefore(camera, x, Infinity)) };
  const tall = 0.24 * focal;
  const top = { x: x + tall * 0.6 * (scatter(seed, 3) - 0.5), y: horizon - tall };
  const knee = (share: number) => ({
    x:
      top.x +
      (foot.x - top.x) * share +
      0.15 * tall * (scatter(seed, Math.round(share * 100)) - 0.5),
    y: top.y + (foot.y - top.y) * share,
  });
  context.beginPath();
  for (let leg = 0; leg <= FORKS; leg++) {
    traceArc(context, [knee(leg / (FORKS + 1)), knee((leg + 1) / (FORKS + 1))], seed * 7 + leg);
  }
  strokeArcs(context, height / 260, Math.sqrt(brightness));
  context.beginPath();
  for (let fork = 1; fork <= FORKS; fork++) {
    const from = knee(fork / (FORKS + 1));
    const to = {
      x: from.x + tall * (fork % 2 === 0 ? 0.22 : -0.26),
      y: from.y + 0.6 * (foot.y - from.y),
    };
    traceArc(context, [from, to], seed * 11 + fork, 10);
  }
  strokeArcs(context, height / 620, brightness);
}
