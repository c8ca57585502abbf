import { expect, test } from 'vitest';
import { whereTo } from '../../../src/game/subhunt/whereTo';
import { ship } from '../../support/fight';
import { scenario } from '../../support/scenario';

async function pointerAfter(seconds, blocks) {
  const { pose, scan } = (await scenario(blocks, { isAlone: true })).wait(seconds).read();
  return whereTo(pose, scan);
}

test('the pointer shows an enemy on the scan, else a call for help, else the hint', async () => {
  expect(await pointerAfter(1, ship('speedboat'))).toMatchObject({ reason: 'enemy', bearing: 90 });
  expect(
    await pointerAfter(2, ship('liner', '(50,120)') + ship('jetski', '(58,120)', '')),
  ).toMatchObject({ reason: 'distress', bearing: 180 });
  expect(await pointerAfter(1, ship('wastedump', '(50,10)'))).toBeNull();
  expect(await pointerAfter(61, ship('wastedump', '(50,10)'))).toMatchObject({
    reason: 'hint',
    bearing: 0,
  });
});
