import { describe, expect, test } from 'vitest';
import {
  airOf,
  candleOf,
  freshCrew,
  strengthOf,
  toil,
} from '../../../src/game/alligator/model/crew';
import { exposureOf, seeingAt, sightMetres } from '../../../src/game/alligator/model/sight';
import { steerFor } from '../../../src/game/alligator/model/triangle';
import { CLEAR } from '../../../src/game/alligator/model/weather';
import { pond, sailOn } from '../../support/pond';

function minutesUntil(isSo, work, supply, crew = freshCrew()) {
  let minutes = 0;
  for (; !isSo(crew) && minutes < 600; minutes += 0.5) {
    toil(crew, { work, supply, divers: 1 }, 30);
  }
  return minutes;
}

const isFoul = (crew) => airOf(crew) === 'foul';

describe('the air', () => {
  test('sealed and rowing, it is foul in 56 minutes, and the limewater adds 12', () => {
    expect(
      minutesUntil(isFoul, 'steady', 'none', { ...freshCrew(), limewaterLitres: 0 }),
    ).toBeCloseTo(56, -0.3);
    expect(minutesUntil(isFoul, 'steady', 'none')).toBeCloseTo(68, -0.3);
  });

  test('the candle goes out and the stroke slows before it is foul', () => {
    const crew = freshCrew();
    minutesUntil((men) => candleOf(men) === 0, 'steady', 'none', crew);
    expect(isFoul(crew)).toBe(false);
    expect(strengthOf(crew)).toBeLessThan(0.85);
  });

  test('on the hose it never turns bad, even at a hard stroke', () => {
    expect(minutesUntil((crew) => airOf(crew) === 'bad', 'hard', 'hose')).toBe(600);
  });

  test('in a voyage the men complain, and then they die', async () => {
    const { order, wait, boat, told, state } = await sailOn();
    Object.assign(boat.crew, { carbonDioxide: 0.047, limewaterLitres: 0 });
    order('deep', 'hard');
    wait(1200);
    expect(told('air')).toMatchObject([{ air: 'foul', isWorse: true }]);
    expect(state.ending?.cause).toBe('foulAir');
  });
});

test('twenty minutes of a hard stroke leave the men weaker than a steady one, and rest restores them', () => {
  const crew = freshCrew();
  expect(minutesUntil((men) => strengthOf(men) < 0.5, 'hard', 'hatch', crew)).toBeCloseTo(18, -0.5);
  expect(minutesUntil((men) => men.fatigue === 0, 'rest', 'hatch', crew)).toBeCloseTo(25, -0.5);
});

describe('sight', () => {
  const sight = ({ weather = {}, showing = {}, ...sky } = {}) =>
    sightMetres(
      'frigate',
      seeingAt(pond(sky).theatre, { ...CLEAR, ...weather }, 0),
      exposureOf({ keelMetres: 1.3, isHoseOut: false, speed: 0.8, ...showing }),
    );

  test.each([
    ['night', { sun: -30 }],
    ['fog', { weather: { fog: 50 } }],
    ['rain', { weather: { rain: 80 } }],
    ['snow', { weather: { snow: 50 } }],
    ['running awash', { showing: { keelMetres: 1.8 } }],
    ['lying still', { showing: { speed: 0 } }],
  ])('is shortened by %s', (_, change) => {
    expect(sight(change)).toBeLessThan(0.85 * sight());
  });

  test('is lengthened by the moon, unless clouds hide it', () => {
    expect(sight({ sun: -30, moon: 1 })).toBeGreaterThan(1.5 * sight({ sun: -30 }));
    expect(sight({ sun: -30, moon: 1, weather: { clouds: 100 } })).toBeLessThan(
      sight({ sun: -30 }),
    );
  });

  test('finds a submerged boat only by her hose', () => {
    expect(sight({ showing: { keelMetres: 3.2, isHoseOut: true } })).toBeGreaterThan(100);
    expect(sight({ showing: { keelMetres: 3.2 } })).toBe(0);
  });
});

test('the current triangle: 3 across and 5 through the water make 4 along the track', () => {
  const { course, groundSpeed } = steerFor(0, 5, { x: 3, y: 0 });
  expect(course).toBeCloseTo(323.13, 2);
  expect(groundSpeed).toBeCloseTo(4);
  expect(steerFor(90, 2, { x: 0, y: 3 }).holdsTrack).toBe(false);
});
