// Landscapes that are water cut into the land. The numbers are the drawing: tiles of the sketch.
import { pointAt } from '../../../core/geometry';
import { between, chance, type Random } from '../../../core/random';
import { countWithin, times } from '../draw';
import { band, type Band, type Knot, type Landscape, ridge } from './design';
import { centreOf, curling, island, knotAt, mainland, somewhere, winding } from './strokes';

/** Two seas and a basin, joined by narrows, with a back way round one of them. */
export function strait(random: Random): Landscape {
  const radii = [70, 44, 14, 12, 30, 42, 26, 12, 15, 40, 70];
  const tilt = between(random, -8, 8);
  const fairway = radii.map((radius, index): Knot => {
    const y = 106 + (index - 5) * tilt + between(random, -20, 20);
    return [index * 38 - 30, y, radius * between(random, 0.9, 1.15)];
  });
  const [west, basin, east] = [1, 5, 9].map((index) => centreOf(fairway[index]));
  const shores = [
    { sea: west, bend: somewhere(random, [70, 100], [16, 34]) },
    { sea: east, bend: somewhere(random, [210, 240], [170, 186]) },
  ];
  const backWays = shores.flatMap(({ sea, bend }, index) => [
    winding(random, basin, bend, { knots: 4, sway: 10, taper: [12, 14] }),
    // The second often ends as a bay.
    ...(index === 0 || chance(random, 0.4)
      ? [winding(random, bend, sea, { knots: 4, sway: 10, taper: [12, 11] })]
      : []),
  ]);
  return {
    shelf: 8,
    ridges: [mainland(between(random, 3, 6))],
    channels: [fairway, ...backWays],
    islets: [west, basin, east].map((sea) =>
      island(random, pointAt(sea, between(random, 0, 360), 9), between(random, 4, 8), 11),
    ),
  };
}

/** A narrow way from one channel to another. */
function sound(random: Random, from: Knot, to: Knot, radius: number): Band {
  return winding(random, centreOf(from), centreOf(to), {
    knots: 3,
    sway: 9,
    taper: [radius, radius],
  });
}

/** Arms of the sea that wind between walls of rock, and sounds from one to the next. */
export function fjords(random: Random): Landscape {
  const sea = band([-24, -10, between(random, 56, 84)], [-16, 210, between(random, 56, 84)]);
  const arms = [32, 100, 168].map((y) => {
    const mouth = somewhere(random, [30, 30], [y - 14, y + 14]);
    const head = somewhere(random, [240, 304], [y - 14, y + 14]);
    return winding(random, mouth, head, { knots: 8, sway: 19, taper: [16, 11] });
  });
  const sounds = [arms[0], arms[2]].flatMap((arm) =>
    [countWithin(random, [2, 4]), countWithin(random, [6, 7])]
      .slice(countWithin(random, [0, 1]))
      .map((knot) => sound(random, arm[knot], arms[1][knot - 1], 10.5)),
  );
  const creeks = times(6, (index) => {
    const root = centreOf(arms[index % 3][countWithin(random, [2, 7])]);
    return curling(random, { ...root, heading: between(random, -30, 210) }, 44, [8, 2]);
  });
  return {
    shelf: 13,
    ridges: [mainland(between(random, 8, 12))],
    channels: [sea, ...arms, ...sounds, ...creeks],
    islets: [66, 134].map((y) =>
      island(random, somewhere(random, [14, 26], [y - 14, y + 14]), 5, 12),
    ),
  };
}

/** Pack ice, cracked into floes, with pools where the cracks meet. */
export function leads(random: Random): Landscape {
  const joints = times(4, (row) =>
    times(6, (column) => {
      const x = column * 70 - 15;
      const y = row * 62 + 7;
      return somewhere(random, [x - 24, x + 24], [y - 20, y + 20]);
    }),
  );
  const cracks = joints.flatMap((line, row) =>
    line.flatMap((joint, column) =>
      [line.at(column + 1), joints.at(row + 1)?.[column]].flatMap((next) => {
        const radius = chance(random, 0.74) ? between(random, 9, 13) : between(random, 1.5, 3);
        return next ? [band(knotAt(joint, radius), knotAt(next, radius))] : [];
      }),
    ),
  );
  const pools = joints
    .flat()
    .filter(() => chance(random, 0.3))
    .map((joint) => band(knotAt(joint, between(random, 20, 32))));
  return { shelf: 18, ridges: [mainland(1.6)], channels: [...cracks, ...pools] };
}

/** A river that forks through mud flats, and forks again, to a shallow sea. */
export function delta(random: Random): Landscape {
  const apex = somewhere(random, [36, 56], [86, 114]);
  const river = winding(random, somewhere(random, [-10, -10], [60, 140]), apex, {
    knots: 3,
    sway: 8,
    taper: [13, 17],
  });
  const forks = [
    somewhere(random, [104, 130], [40, 56]),
    somewhere(random, [104, 130], [144, 160]),
  ];
  const branches = forks.map((fork) =>
    winding(random, apex, fork, { knots: 5, sway: 12, taper: [12, 13] }),
  );
  const mouths = [-14, 64, 136, 214].map((y, index) => {
    const mouth = somewhere(random, [250, 280], [y - 12, y + 12]);
    return winding(random, forks[Math.floor(index / 2)], mouth, {
      knots: 6,
      sway: 14,
      taper: [10, 13],
    });
  });
  const creeks = mouths
    .slice(1)
    .map((mouth, index) =>
      sound(random, mouth[countWithin(random, [2, 3])], mouths[index][3], index === 1 ? 10 : 2.5),
    );
  return {
    shelf: 5,
    ridges: [
      ridge(1.6, [110, 100, between(random, 138, 160)]),
      ridge(1.6, [-10, -20, 90], [-10, 220, 90]),
    ],
    channels: [river, ...branches, ...mouths, ...creeks],
    islets: [30, 100, 170].map((y) =>
      island(random, somewhere(random, [288, 304], [y - 16, y + 16]), between(random, 3, 6), 2),
    ),
  };
}
