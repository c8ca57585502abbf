import { scenario } from './scenario';

export const ship = (vessel, place = '(72,80)', more = 'state=parked;') =>
  `ship{ class=${vessel}; location=${place}; vector=west; ${more} }`;

export const fight = (blocks, options = {}) =>
  scenario(blocks, { difficulty: 'medium', ...options });

export const harms = (game) => new Set(game.events('boatHit').map(({ harm }) => harm));

/** Keeps the boat sound, to watch a whole attack. `look` is called five times a second. */
export function endure(game, seconds, look = () => {}) {
  const { secondsToRepair } = game.state.damage;
  for (let fifth = 0; fifth < 5 * seconds; fifth++) {
    game.wait(0.2);
    Object.keys(secondsToRepair).forEach((category) => (secondsToRepair[category] = 0));
    look();
  }
  return game;
}
