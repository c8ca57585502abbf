// With the console out of sight, one small round screen stands in for the scan and the sonar.
import type { Point } from '../../../core/geometry';
import { TILE_METRES } from '../../sim/chart';
import { COLOURS, faded, shade, signalsOf } from '../paint/palette';
import {
  type Circle,
  type Context,
  fillCircle,
  fillSector,
  radians,
  strokeCircle,
  traceCircle,
} from '../paint/shapes';
import { type Charted, pictureOf } from '../panel/chartPicture';
import { paintFigure } from '../panel/kit/figures';
import { paintMark } from '../panel/scanPlot';
import { BLIPS } from '../panel/sonar';
import type { SightFrame } from './frame';

/** From the middle to the rim. An enemy further off stays on the rim, to show the way. */
const RANGE_METRES = 1800;
/** It is drawn at this radius and then scaled, marks and all. */
const DISC: Circle = { x: 0, y: 0, radius: 60 };
const RIM_MARGIN = 5;
const UNITS_PER_METRE = DISC.radius / RANGE_METRES;

type Frame = Pick<SightFrame, 'readings' | 'display' | 'camera'>;

function paintLand(context: Context, charted: Charted, boat: Point): void {
  context.save();
  traceCircle(context, DISC);
  context.clip();
  context.scale(UNITS_PER_METRE, UNITS_PER_METRE);
  const chart = charted.scanChart;
  const width = chart.width * TILE_METRES;
  const height = chart.height * TILE_METRES;
  context.drawImage(pictureOf(charted), -boat.x, -boat.y, width, height);
  context.restore();
}

function paintContacts(context: Context, { readings, display }: Frame): void {
  const { pose, scan, sonar } = readings;
  const signals = signalsOf(display);
  const place = (contact: Point): Point & { isBeyond: boolean } => {
    const x = (contact.x - pose.x) * UNITS_PER_METRE;
    const y = (contact.y - pose.y) * UNITS_PER_METRE;
    const over = Math.max(1, Math.hypot(x, y) / (DISC.radius - RIM_MARGIN));
    return { x: x / over, y: y / over, isBeyond: over > 1 };
  };
  for (const contact of scan.contacts) {
    const at = place(contact);
    if (!at.isBeyond || contact.kind === 'enemy' || contact.isInDistress) {
      paintMark(context, { ...contact, ...at }, signals);
    }
  }
  // What the scan shows already, the sonar need not show again.
  const heard = sonar.contacts.filter(
    (echo) => !scan.contacts.some(({ x, y }) => x === echo.x && y === echo.y),
  );
  for (const contact of heard) {
    const { outline, colour } = BLIPS[contact.kind];
    paintFigure(context, outline, { ...place(contact), scale: 0.7, fill: colour });
  }
  paintMark(context, { x: 0, y: 0, heading: pose.heading, kind: 'boat' }, signals);
}

/** Up is where the periscope looks, so left on it is left in the picture. */
export function drawMiniScan(
  context: Context,
  circle: Circle,
  charted: Charted,
  frame: Frame,
): void {
  const { readings, camera } = frame;
  const scale = circle.radius / DISC.radius;
  const view = {
    from: camera.heading - camera.halfViewDegrees,
    to: camera.heading + camera.halfViewDegrees,
  };
  context.save();
  context.translate(circle.x, circle.y);
  context.scale(scale, scale);
  context.rotate(-radians(camera.heading));
  fillCircle(context, DISC, '#061a14');
  if (readings.scan.isWorking) {
    paintLand(context, charted, readings.pose);
  }
  fillSector(context, { ...DISC, ...view }, faded(COLOURS.amber, 0.2));
  strokeCircle(context, DISC, { colour: shade(0.8), width: 4 });
  strokeCircle(context, DISC, { colour: COLOURS.faintLabel, width: 1.2 });
  paintContacts(context, frame);
  context.restore();
}
