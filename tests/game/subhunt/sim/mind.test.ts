import { describe, expect, test } from 'vitest';
import { distanceBetween, nearestTo } from '../../../../src/game/core/geometry';
import { turnBetween } from '../../../../src/game/core/maths';
import { clearanceAt } from '../../../../src/game/subhunt/sim/chart';
import { moodOf } from '../../../../src/game/subhunt/sim/ships/mood';
import { endure, fight, ship } from '../../../support/fight';
import { scenario, SEEDS } from '../../../support/scenario';

/** What `read` gives over time, without repeats. */
function watch(game, seconds, read) {
  const seen = [];
  endure(game, seconds, () => {
    const now = read();
    if (seen.at(-1) !== now) {
      seen.push(now);
    }
  });
  return seen;
}

describe('moods', () => {
  test('follow the damage: angry first, then afraid', async () => {
    const [battleship] = (await fight(ship('battleship'))).state.ships;
    const moods = [10, 8, 6, 4, 2].map((hitPoints) => moodOf({ ...battleship, hitPoints }).name);
    expect(moods).toEqual(['balanced', 'feisty', 'aggressive', 'concerned', 'scared']);
  });

  test.each([
    [10, 4],
    [8, 3],
    [6, 2],
  ])('with %i hit points the lookout wakes every %i s', async (hitPoints, seconds) => {
    const game = await fight(ship('battleship', '(180,140)'));
    game.state.ships[0].hitPoints = hitPoints;
    const [, first, second] = watch(game, 13, () => game.state.ships[0].looksAt);
    expect(second - first).toBe(30 * seconds);
  });

  test('a scared crew panics, and a fresh one never does', async () => {
    const statesWith = async (hitPoints) => {
      const game = await fight(ship('battleship', '(80,100)'));
      const [battleship] = game.state.ships;
      battleship.hitPoints = hitPoints;
      return watch(game.order('sonarActive'), 90, () => battleship.state);
    };
    expect(await statesWith(2)).toContain('panicking');
    expect(await statesWith(10)).not.toContain('panicking');
  });
});

describe('what a ship knows', () => {
  test('it goes to where it last saw the boat, casts about, and returns to its duty', async () => {
    const game = await fight(ship('patrolboat', '(90,80)'));
    const [patrol] = game.state.ships;
    game.order('sonarActive').until(() => patrol.seesBoat, 5);
    const lastSeen = { x: game.boat.x, y: game.boat.y };
    Object.assign(game.order('sonarOff').boat, { x: 200, y: 3000 });
    expect(game.wait(15).state.ships[0].contact).toMatchObject(lastSeen);
    expect(distanceBetween(patrol, lastSeen)).toBeLessThan(700);
    const states = watch(game, 40, () => patrol.state);
    expect(states).toEqual(['attacking', expect.stringMatching(/dithering|rotating/), 'parked']);
  });

  test('a harasser heads for the vertex nearest the boat, and finding nothing goes elsewhere', async () => {
    const game = await scenario(ship('patrolboat', '(100,100)', 'state=harassing;'));
    const [harasser] = game.state.ships;
    const vertex = nearestTo(game.boat, game.run.waters.vertices);
    expect(game.wait(1).state.ships[0].goal).toEqual(vertex);
    game.until(() => distanceBetween(harasser.goal, vertex) > 100, 200);
    expect(distanceBetween(harasser, vertex)).toBeLessThan(130);
  });
});

describe('duties', () => {
  const headingsOf = async (state, seconds) => {
    const game = await scenario(ship('patrolboat', '(80,120)', `state=${state};`));
    return watch(game, seconds, () => game.state.ships[0].wantedHeading).length;
  };

  test('a ditherer changes its mind far more often than a wanderer', async () => {
    expect(await headingsOf('dithering', 40)).toBeGreaterThan(
      3 * (await headingsOf('wandering', 40)),
    );
  });

  test('a rotating ship turns on the spot', async () => {
    const game = await scenario(ship('patrolboat', '(80,120)', 'state=rotating;'));
    const start = { ...game.state.ships[0] };
    const [after] = game.wait(10).state.ships;
    expect(distanceBetween(start, after)).toBe(0);
    expect(Math.abs(turnBetween(start.heading, after.heading))).toBeGreaterThan(100);
  });

  test('a tourist waits at each vertex before it picks the next', async () => {
    const game = await scenario(ship('speedboat', '(80,120)', 'state=touring;'));
    const states = watch(game, 700, () => game.state.ships[0].state);
    expect(states.slice(0, 4)).toEqual(['touring', 'waiting', 'touring', 'waiting']);
  });

  test('a patrol goes round an island by the lanes, there and back', async () => {
    const game = await scenario(ship('speedboat', '(135,40)', 'patrol=(175,40);'));
    const [patrol] = game.state.ships;
    let leastClearance = Infinity;
    const sides = watch(game, 1000, () => {
      leastClearance = Math.min(leastClearance, clearanceAt(game.run.waters.chart, patrol));
      return patrol.x < 3100 ? 'west' : 'east';
    });
    expect(sides.slice(0, 3)).toEqual(['west', 'east', 'west']);
    expect(leastClearance).toBeGreaterThan(1);
  });

  test('ships bound for one vertex each aim a little beside it', async () => {
    const game = await scenario(ship('speedboat', '(80,120)', 'state=touring;').repeat(20));
    const goals = game
      .wait(1)
      .state.ships.slice(0, 20)
      .map(({ goal }) => `${goal.x},${goal.y}`);
    expect(game.run.waters.vertices.length).toBeLessThan(20);
    expect(new Set(goals).size).toBe(20);
  });
});

describe('attacking together', () => {
  test('no ship charges while another broadsides', async () => {
    const game = await fight(
      ship('patrolboat', '(80,90)') + ship('destroyer', '(50,125)') + ship('patrolboat', '(20,40)'),
    );
    const mixes = watch(game.order('sonarActive'), 300, () => {
      const phases = game.state.ships
        .filter(({ state }) => state === 'attacking')
        .map(({ phase }) => phase);
      return ['charge', 'broadside'].filter((phase) => phases.includes(phase)).join('+');
    });
    expect(new Set(mixes)).toEqual(new Set(['', 'charge', 'broadside']));
    expect(mixes.filter((mix) => mix === 'charge').length).toBeGreaterThan(2);
  });
});

describe('land', () => {
  test('the land agent turns a ship that is heading ashore', async () => {
    for (const seed of SEEDS.slice(0, 8)) {
      const game = await scenario(ship('destroyer', '(176,40)', 'state=wandering;'), { seed });
      Object.assign(game.state.ships[0], { veersAt: 900 });
      expect(game.wait(120).events('vesselAground')).toEqual([]);
    }
  });

  test('a boat lying close inshore lures a rammer aground, which sinks it', async () => {
    const fates = [];
    for (const seed of SEEDS.slice(0, 12)) {
      const game = await fight(ship('speedboat', '(128,40)'), { boat: 'location=(148,40);', seed });
      const [rammer] = game.state.ships;
      game.order('sonarActive').until(() => rammer.state !== 'parked', 6);
      if (rammer.state === 'ramming') {
        game.until(() => distanceBetween(rammer, game.boat) < 90, 60).order('dive');
        fates.push(
          watch(game, 30, () => rammer.state)
            .slice(-3)
            .join(),
        );
      }
    }
    expect(fates.filter((fate) => fate === 'aground,sinking,dead').length).toBeGreaterThan(
      fates.length / 2,
    );
  });
});

describe('the bearing hint', () => {
  test('comes after a quiet minute, and points at the nearest enemy', async () => {
    const game = await scenario(ship('wastedump', '(50,150)'));
    expect(game.wait(59).events('bearingHint')).toEqual([]);
    expect(game.wait(2).events('bearingHint')).toEqual([{ type: 'bearingHint', bearing: 180 }]);
    expect(game.read().scan.hint).toMatchObject({ x: game.boat.x, heading: 180 });
  });

  test('waits while there is action', async () => {
    const game = await scenario();
    expect(game.wait(50).order('launch').wait(50).events('bearingHint')).toEqual([]);
  });
});

describe('reinforcements', () => {
  const base = (more = '') =>
    `${ship('speedboat', '(90,80)', 'name="Mother"; state=parked; maxspeed=0;')}
     reinforcement{ class=jetski; source="Mother"; every=20; limit=3; state=parked; ${more} }`;
  const jetskis = (game) => game.state.ships.filter(({ vessel }) => vessel === 'jetski').length;

  test('come by the clock up to their limit, and count as enemies', async () => {
    const game = await scenario(base(), { isAlone: true });
    expect([jetskis(game.wait(19)), jetskis(game.wait(2)), jetskis(game.wait(100))]).toEqual([
      0, 1, 3,
    ]);
    expect(game.read().enemiesLeft).toBe(4);
  });

  test('stop when their source is sunk', async () => {
    const game = await scenario(base());
    game.order('launch').wait(100);
    expect([jetskis(game), game.events('reinforcementsStopped').length]).toEqual([0, 1]);
  });

  test('that are called by radio come only while the boat is in sight', async () => {
    const game = await fight(base('when=spotted; location=(10,10);'));
    expect(jetskis(game.wait(60))).toBe(0);
    expect(jetskis(game.order('sonarActive').wait(26))).toBe(1);
    expect(game.state.ships.at(-1)).toMatchObject({ x: 210, y: 210 });
  });
});
