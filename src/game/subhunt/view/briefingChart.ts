import { contextOf, createCanvas } from '../../canvas';
import { TILE_METRES } from '../sim/chart';
import { type Level, presentOn } from '../sim/level';
import { VESSELS } from '../sim/vessels';
import { pictureOf } from './panel/chartPicture';
import { paintMark } from './panel/scanPlot';

/** The marks are drawn as on a scan this many units wide. */
const UNITS_ACROSS = 380;

/** The chart with the boat's start, and with what is there on every difficulty. */
export function paintBriefingChart(level: Level): HTMLCanvasElement {
  const { scanChart: chart, boat, ships, buildings } = level;
  const picture = pictureOf(level);
  const canvas = createCanvas(picture.width, picture.height);
  const context = contextOf(canvas);
  context.drawImage(picture, 0, 0);
  context.scale(canvas.width / UNITS_ACROSS, canvas.width / UNITS_ACROSS);
  const unitsPerMetre = UNITS_ACROSS / (chart.width * TILE_METRES);
  const known = presentOn('easy', ships).filter(({ vessel }) => VESSELS[vessel].showsOnScan);
  const marks = [
    ...presentOn('easy', buildings).map((each) => ({ ...each, heading: 0, kind: each.building })),
    ...known.map((ship) => ({
      ...ship,
      kind: VESSELS[ship.vessel].isEnemy ? ('enemy' as const) : ('neutral' as const),
    })),
    { ...boat, kind: 'boat' as const },
  ];
  for (const { x, y, heading, kind } of marks) {
    paintMark(context, { x: x * unitsPerMetre, y: y * unitsPerMetre, heading, kind });
  }
  return canvas;
}
