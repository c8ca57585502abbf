import { expect, test } from 'vitest';
import { turnBetween } from '../../../src/game/core/maths';
import { AimAssist } from '../../../src/game/subhunt/aimAssist';
import { NO_COMMANDS } from '../../../src/game/subhunt/sim/commands';
import { ticksIn } from '../../../src/game/subhunt/sim/time';
import { scenario } from '../../support/scenario';

const parked = (vessel, row) => `ship{ class=${vessel}; location=(80,${row}); state=parked; }`;

async function assisted(blocks) {
  const game = await scenario(blocks);
  const assist = new AimAssist();
  const play = (seconds, hands = {}) => {
    for (let left = ticksIn(seconds); left > 0; left--) {
      const isSpinning = game.state.periscope.spinTo !== null;
      game.run.advance(assist.guide({ ...NO_COMMANDS, ...hands }, game.read(), isSpinning));
    }
  };
  return { game, play, offBow: () => turnBetween(0, game.read().periscope.angle) };
}

test('a rough aim that would miss becomes a hit, and then the periscope comes back', async () => {
  const unaided = await scenario(parked('speedboat', 82));
  unaided.arm('dumb').order('launch').wait(25);
  expect(unaided.read().enemiesLeft).toBe(2);

  const { game, play, offBow } = await assisted(parked('speedboat', 82));
  game.arm('dumb');
  play(1.5);
  game.order('launch');
  play(25);
  expect(game.read().enemiesLeft).toBe(1);
  expect(Math.abs(offBow())).toBeLessThan(0.3);
});

test.each([
  ['an enemy well off the crosshairs', parked('speedboat', 86)],
  ['an animal that is no enemy', parked('dolphin', 82)],
])('it leaves alone %s', async (_, blocks) => {
  const { play, offBow } = await assisted(blocks);
  play(2);
  expect(offBow()).toBe(0);
});

test('the player’s own hand wins, and the periscope stays where it is left', async () => {
  const { play, offBow } = await assisted(parked('speedboat', 82));
  play(1);
  play(1, { periscope: -16 });
  const left = offBow();
  play(2);
  expect(left).toBeLessThan(-20);
  expect(offBow()).toBe(left);
});

test('it does not stop a spin to the rear', async () => {
  const { play, offBow } = await assisted(parked('speedboat', 82));
  play(1);
  play(1 / 30, { orders: ['periscopeRear'] });
  play(3);
  expect(Math.abs(offBow())).toBe(180);
});
