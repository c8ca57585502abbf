// `MONKEY_SEED=7 MONKEY_MOVES=100 npm run test:browser -- monkey` looks further.
import fc from 'fast-check';
import de from '../../src/locales/de/ui.json' with { type: 'json' };
import en from '../../src/locales/en/ui.json' with { type: 'json' };
import { SCREENS } from '../support/screens';
import { expect, test } from './game';
import { rationFrames } from './pace';
import { withoutWebGl } from './quirks';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const MOVES_PER_SCREEN = Number(process.env.MONKEY_MOVES ?? 6);
const KEYS =
  'Tab Enter Space Escape Delete End ArrowUp ArrowDown ArrowLeft ArrowRight z 9 Control+z';

/** A key, or which of the controls in view to click. */
const move = fc.oneof(fc.constantFrom(...KEYS.split(' ')), fc.nat(9999), fc.nat(9999));

function findControl(choice) {
  const spots = [
    ...document.querySelectorAll('a, button, label, input, canvas, [role=tab], [role=application]'),
  ].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const spot = { x: x + (width * (30 + (choice % 41))) / 100, y: y + height / 2 };
    return control.contains(document.elementFromPoint(spot.x, spot.y)) ? [spot] : [];
  });
  return spots[choice % spots.length] ?? { x: 0, y: 0 };
}

/** The words on the screen, once there are any. */
function readScreen() {
  const parts = [...document.querySelectorAll('main, [role=dialog], [role=progressbar]')];
  return parts.map((part) => part.innerText.trim()).join('');
}

test('random clicks and keys, from every screen, never leave it blank or broken', async ({
  page,
}) => {
  test.setTimeout(20_000 * MOVES_PER_SCREEN + 60_000);
  const mishap = new RegExp(`${en.mishap}|${de.mishap}`, 'i');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(withoutWebGl);
  await page.addInitScript(rationFrames);
  await page.addInitScript(() => Object.assign(window, { isDrawing: false, print: () => null }));
  await page.goto('/');

  for (const [index, [link]] of SCREENS.entries()) {
    const moves = fc.sample(fc.noBias(move), {
      seed: SEED * 1000 + index,
      numRuns: MOVES_PER_SCREEN,
    });
    const trail = [link];
    const expectWords = async () => {
      const words = await page.waitForFunction(readScreen, null, { timeout: 30_000, polling: 20 });
      expect(await words.jsonValue(), trail.join(' ')).not.toMatch(mishap);
    };
    await test.step(link, async () => {
      await page.evaluate((hash) => (location.hash = hash), link);
      await expectWords();
      for (const next of moves) {
        trail.push(next);
        if (typeof next === 'string') {
          await page.keyboard.press(next);
        } else {
          const { x, y } = await page.evaluate(findControl, next);
          await page.mouse.click(x, y);
        }
        await expectWords();
      }
    });
  }
});
