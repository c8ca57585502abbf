import { toScreen, type Viewport } from '../../core/viewport';
import { fillBox, type Context, outwards, strokeBox, strokeLine } from '../view/paint/shapes';
import { DIGIT_FONT, FONT_WEIGHT } from '../view/paint/fonts';
import { faded, shade } from '../view/paint/palette';
import { pictureOf } from '../view/panel/chartPicture';
import type { RunReview } from './review';
import { INKS, type PlaybackWords } from './showing';

const SCALE_METRES = [50, 100, 200, 500, 1000, 2000, 5000, 10_000];
const SHORTEST_SCALE_PIXELS = 50;
const SCALE_INSET_PIXELS = 14;

function paintScale(context: Context, view: Viewport, words: PlaybackWords): void {
  const metres = SCALE_METRES.find((each) => each / view.metresPerPixel >= SHORTEST_SCALE_PIXELS);
  if (!metres) {
    return;
  }
  const left = SCALE_INSET_PIXELS;
  const right = left + metres / view.metresPerPixel;
  const y = view.height - SCALE_INSET_PIXELS;
  const bracket = [
    { x: left, y: y - 5 },
    { x: left, y },
    { x: right, y },
    { x: right, y: y - 5 },
  ];
  strokeLine(context, bracket, { colour: INKS.miss, width: 1.2 });
  context.font = `${FONT_WEIGHT} 11px ${DIGIT_FONT}`;
  context.textAlign = 'center';
  context.fillStyle = INKS.miss;
  context.fillText(words.metres(metres), (left + right) / 2, y - 6);
}

/** The sea and the land, dimmed so that the tracks glow. */
export function paintGround(
  context: Context,
  view: Viewport,
  { chart, recording }: RunReview,
  words: PlaybackWords,
): void {
  const { width, height, climate } = recording.chart;
  const whole = { x: 0, y: 0, width: view.width, height: view.height };
  const sheet = {
    ...toScreen(view, { x: 0, y: 0 }),
    width: width / view.metresPerPixel,
    height: height / view.metresPerPixel,
  };
  fillBox(context, whole, INKS.sea);
  if (chart) {
    const picture = pictureOf({ scanChart: chart, climate });
    context.drawImage(picture, sheet.x, sheet.y, sheet.width, sheet.height);
  }
  strokeBox(context, sheet, { colour: faded(INKS.miss, 0.35), width: 1 });
  const lamp = { ...toScreen(view, view.centre), radius: Math.hypot(view.width, view.height) / 2 };
  fillBox(
    context,
    whole,
    outwards(context, lamp, { 0: shade(0.1), 0.6: shade(0.2), 1: shade(0.6) }),
  );
  paintScale(context, view, words);
}
