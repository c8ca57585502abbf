import { drawCracks } from '../paint/cracks';
import { part, type Instrument, type PanelFrame, type Setup } from './instrument';
import { buttonRow } from './kit/buttons';
import { sprite } from './kit/stamps';
import { paintFigure } from './kit/figures';
import { COLOURS, shade } from '../paint/palette';
import { paintInnerShadow, paintPaneGlint, paintScreen } from './kit/plates';
import { writeGlowing } from './kit/readouts';
import { centreOf, fillBox, inset, type Context } from '../paint/shapes';
import { paintTitle, write } from '../paint/text';
import { createNoise } from './kit/wear';
import { SIZES } from './layout';
import { createChartLayer, paintMarks, readPlot } from './scanPlot';
import { SCAN_SCREEN } from './scanViewport';

const CRACK_SEED = 18;
const STATIC_FRAMES_PER_SECOND = 10;
const STATIC_PIXELS = 200;
const NORTH_ARROW = 'M0-8L3.5-2H.8V7H-.8V-2H-3.5Z';
const NOTICE = { x: 50, y: 92, width: 180, height: 34 };

function paintStatic(context: Context, noise: HTMLCanvasElement, flicker: number): void {
  const { x, y, width, height } = SCAN_SCREEN;
  const left = (flicker * 37) % 60;
  const top = (flicker * 53) % 85;
  fillBox(context, SCAN_SCREEN, '#101d1d');
  context.imageSmoothingEnabled = false;
  context.drawImage(noise, left, top, 136, 113, x, y, width, height);
  fillBox(context, { x, y: y + ((flicker * 7) % height), width, height: 22 }, shade(0.25));
}

export function createScan({ t, chart, chartPicture }: Setup): Instrument {
  const paintChartLayer = createChartLayer(chartPicture);
  const paintCracks = sprite(SCAN_SCREEN, (context) =>
    drawCracks(context, SCAN_SCREEN, CRACK_SEED),
  );
  const paintGlass = sprite(SCAN_SCREEN, (context) => {
    paintInnerShadow(context, SCAN_SCREEN, 0);
    paintPaneGlint(context, SCAN_SCREEN);
  });
  const north = t('compass.north');
  let noise: HTMLCanvasElement | undefined;

  const read = (frame: PanelFrame) => {
    const { glass, isWorking } = frame.readings.scan;
    const flicker = frame.display.avoidsFlashes
      ? 0
      : Math.floor(frame.seconds * STATIC_FRAMES_PER_SECOND);
    return { glass, picture: isWorking ? readPlot(chart, frame) : flicker };
  };

  const paint = (context: Context, { glass, picture }: ReturnType<typeof read>): void => {
    if (typeof picture === 'number') {
      const isDead = glass === 'dead';
      const colour = isDead ? COLOURS.red : COLOURS.amber;
      const words = t(isDead ? 'scan.damaged' : 'scan.submerged');
      noise ??= createNoise(STATIC_PIXELS, 0.8);
      paintStatic(context, noise, picture);
      fillBox(context, NOTICE, shade(0.85), 3);
      writeGlowing(context, words, { ...centreOf(NOTICE), size: 19, room: 164, colour });
    } else {
      const halo = { colour: shade(0.7), width: 3 };
      const zoom = t('scan.zoom', { value: picture.zoom });
      paintChartLayer(context, picture.chartBox);
      paintFigure(context, NORTH_ARROW, { x: 15, y: 182, fill: COLOURS.label, pen: halo });
      write(context, north, { x: 22, y: 183, room: 40, align: 'left', halo });
      paintMarks(context, picture);
      write(context, zoom, { x: 268, y: 183, room: 60, align: 'right', typeface: 'digits', halo });
    }
    paintGlass(context);
    if (glass !== 'clear') {
      paintCracks(context);
    }
  };

  return {
    paintFace(context) {
      paintTitle(context, t('scan.title'), { width: SIZES.scan.width, y: 8 });
      paintScreen(context, inset(SCAN_SCREEN, -4), COLOURS.blue);
    },
    parts: [
      part({ box: SCAN_SCREEN, read, paint }),
      ...buttonRow({ x: 0, y: 204, width: SIZES.scan.width, height: 34 }, [
        { control: 'scanOut', icon: 'zoomOut' },
        { control: 'scanIn', icon: 'zoomIn' },
        { control: 'scanLeft', icon: 'left' },
        { control: 'scanUp', icon: 'up' },
        { control: 'scanDown', icon: 'down' },
        { control: 'scanRight', icon: 'right' },
        { control: 'scanLock', icon: 'lock', isLit: ({ display }) => display.scanCentre === null },
      ]),
    ],
  };
}
