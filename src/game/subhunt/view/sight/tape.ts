// The bearing tape along the top, with the bow and the way to the enemy.
import { formatBearing } from '../../../core/figures';
import { clamp, turnBetween } from '../../../core/maths';
import { allegianceOf } from '../../allegiance';
import { whereTo } from '../../whereTo';
import { COLOURS, shade, signalsOf } from '../paint/palette';
import { fillBox, strokeBox } from '../paint/shapes';
import { write } from '../paint/text';
import { paintFigure } from '../panel/kit/figures';
import { columnOf, ETCHING, HALO, type SightFrame, writeOnPlate } from './frame';

const EDGE = 34;
const BOW_MARK = 'M0 0L6 11H-6Z';
/** Each has the middle of its base on the origin. */
const ARROWS = { down: 'M0 12L8 0H-8Z', left: 'M-16 0L0-11V11Z', right: 'M16 0L0-11V11Z' };

export function drawTape(frame: SightFrame): void {
  const { context, camera } = frame;
  const first = Math.ceil(camera.heading - camera.halfViewDegrees);
  const labelEvery = camera.halfViewDegrees < 10 ? 5 : 10;
  context.fillStyle = ETCHING;
  for (let bearing = first; bearing < camera.heading + camera.halfViewDegrees; bearing++) {
    const x = columnOf(camera, bearing);
    context.fillRect(x - 0.6, 0, 1.2, bearing % 5 === 0 ? 13 : 7);
    if (bearing % labelEvery === 0 && Math.abs(x - camera.width / 2) > 46) {
      write(context, formatBearing(bearing), {
        x,
        y: 24,
        size: 14,
        colour: ETCHING,
        typeface: 'digits',
      });
    }
  }
  const box = { x: camera.width / 2 - 28, y: 13, width: 56, height: 24 };
  fillBox(context, box, shade(0.7), 3);
  strokeBox(context, box, { colour: COLOURS.amber, width: 1 }, 3);
  const reading = formatBearing(camera.heading);
  write(context, reading, {
    x: camera.width / 2,
    y: 25,
    size: 18,
    colour: COLOURS.amber,
    typeface: 'digits',
  });
  drawBow(frame);
  drawEnemyPointer(frame);
}

function drawBow({ context, camera, readings, view, t }: SightFrame): void {
  const offBow = turnBetween(0, readings.periscope.angle);
  if (view === 'camera' || Math.abs(offBow) < 2) {
    return;
  }
  const x = clamp(columnOf(camera, camera.heading - offBow), 2 * EDGE, camera.width - 2 * EDGE);
  const isInView = Math.abs(offBow) < camera.halfViewDegrees;
  const label = isInView ? t('bow') : t('bowOff', { degrees: Math.round(Math.abs(offBow)) });
  paintFigure(context, BOW_MARK, { x, y: 38, fill: COLOURS.blue });
  write(context, label, { x, y: 61, size: 14, colour: COLOURS.blue, halo: HALO });
}

/** Points the way at the picture's edge, and within it while no enemy is to be seen. */
function drawEnemyPointer({ context, camera, readings, display, view, t }: SightFrame): void {
  const pointer = whereTo(camera, readings.scan);
  const isShipInView =
    view !== 'camera' &&
    readings.periscope.sightings.some(({ kind }) => allegianceOf(kind) === 'enemy');
  if (!pointer) {
    return;
  }
  const column = columnOf(camera, pointer.bearing);
  const label = t(`pointer.${pointer.reason}`, { metres: Math.round(pointer.metres / 10) * 10 });
  const fill = signalsOf(display).hostile;
  const style = { size: 15, room: camera.width * 0.3, colour: '#ff9c8c' };
  if (column > 0 && column < camera.width) {
    if (!isShipInView) {
      const y = camera.horizon - 96;
      paintFigure(context, ARROWS.down, { x: column, y: y + 12, fill });
      writeOnPlate(context, label, { x: column, y, ...style });
    }
    return;
  }
  const side = column < 0 ? -1 : 1;
  const x = camera.width / 2 + side * (camera.width / 2 - EDGE);
  const y = camera.horizon - 60;
  paintFigure(context, side < 0 ? ARROWS.left : ARROWS.right, { x, y, fill });
  writeOnPlate(context, label, {
    x: x - side * 10,
    y,
    align: side < 0 ? 'left' : 'right',
    ...style,
  });
}
