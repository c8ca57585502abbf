// Landscapes that are water cut into the land. The numbers are the drawing: tiles of the sketch.
import { pointAt } from '../../../core/geometry';
import { between, chance, type Random } from '../../../core/random';
import { countWithin, times } from '../draw';
import { band, type Band, type Knot, type Landscape, ridge } from './design';
import { centreOf, island, knotAt, mainland, somewhere, winding } from './strokes';

/** Two seas and a basin, joined by narrows, with a back way round one of them. */
export function strait(random: Random): Landscape {
  const radii = [72, 44, 15, 30, 46, 28, 14, 42, 70];
  const tilt = between(random, -9, 9);
  const fairway = radii.map((radius, index): Knot => {
    const y = 100 + (index - 4) * tilt + between(random, -20, 20);
    return [index * 46 - 24, y, radius * between(random, 0.9, 1.1)];
  });
  const [west, basin, east] = [1, 4, 7].map((index) => centreOf(fairway[index]));
  const bend = somewhere(random, [80, 100], [22, 38]);
  const backWay = [
    west,
    { x: bend.x - 34, y: bend.y + 10 },
    bend,
    { x: bend.x + 40, y: bend.y + 8 },
    basin,
  ];
  const bay = winding(random, basin, somewhere(random, [190, 240], [168, 184]), {
    knots: 4,
    sway: 10,
    taper: [20, 11],
  });
  return {
    shelf: 8,
    ridges: [mainland(between(random, 4, 7))],
    channels: [fairway, backWay.map((point) => knotAt(point, between(random, 11, 14))), bay],
    islets: [west, basin, east].map((sea) =>
      island(random, pointAt(sea, between(random, 0, 360), 9), between(random, 4, 8), 11),
    ),
  };
}

/** Arms of the sea that fork between walls of rock, and sounds from one to the next. */
export function fjords(random: Random): Landscape {
  const sea = band([-24, -10, between(random, 56, 84)], [-16, 210, between(random, 56, 84)]);
  const fork = somewhere(random, [110, 150], [80, 120]);
  const mouth = winding(random, { x: 30, y: between(random, 60, 140) }, fork, {
    knots: 4,
    sway: 12,
    taper: [30, 19],
  });
  const arms = [26, 100, 174].map((y) =>
    winding(random, fork, somewhere(random, [262, 304], [y - 12, y + 12]), {
      knots: 6,
      sway: 15,
      taper: [16, 12],
    }),
  );
  const link = (from: Knot, to: Knot): Band =>
    winding(random, centreOf(from), centreOf(to), { knots: 3, sway: 10, taper: [11, 11] });
  const sounds = [
    link(arms[0][4], arms[1][countWithin(random, [3, 5])]),
    link(arms[2][4], arms[1][countWithin(random, [3, 5])]),
    link([30, between(random, 10, 36), 0], arms[0][2]),
  ];
  const creeks = times(3, (index) =>
    winding(
      random,
      centreOf([mouth[1], arms[2][1], arms[2][3]][index]),
      somewhere(random, [70 + index * 50, 110 + index * 50], [176, 196]),
      {
        knots: 4,
        sway: 8,
        taper: [9, 2],
      },
    ),
  );
  return {
    shelf: 13,
    ridges: [mainland(between(random, 8, 12))],
    channels: [sea, mouth, ...arms, ...sounds, ...creeks],
    islets: [40, 160].map((y) =>
      island(random, somewhere(random, [14, 30], [y - 20, y + 20]), 5, 12),
    ),
  };
}

/** Pack ice, cracked into floes, with pools where the cracks meet. */
export function leads(random: Random): Landscape {
  const joints = times(4, (row) =>
    times(6, (column) => {
      const x = column * 70 - 30 + (row % 2) * 30;
      const y = row * 62 + 7;
      return somewhere(random, [x - 16, x + 16], [y - 13, y + 13]);
    }),
  );
  const cracks = joints.flatMap((line, row) =>
    line.flatMap((joint, column) =>
      [line.at(column + 1), joints.at(row + 1)?.[column]].flatMap((next) => {
        const radius = chance(random, 0.74) ? between(random, 10, 15) : between(random, 1.5, 3);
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

/** A river that braids through mud flats to a shallow sea. */
export function delta(random: Random): Landscape {
  const source = somewhere(random, [-10, -10], [60, 140]);
  const apex = somewhere(random, [50, 76], [86, 114]);
  const river = winding(random, source, apex, { knots: 4, sway: 10, taper: [14, 19] });
  const mouths = [-6, 62, 138, 206].map((y) =>
    winding(random, apex, somewhere(random, [250, 280], [y - 12, y + 12]), {
      knots: 7,
      sway: 11,
      taper: [11, 14],
    }),
  );
  const creeks = mouths.slice(1).map((mouth, index) => {
    const from = centreOf(mouth[countWithin(random, [3, 4])]);
    const to = centreOf(mouths[index][countWithin(random, [3, 5])]);
    return winding(random, from, to, { knots: 3, sway: 8, taper: [8, 8] });
  });
  return {
    shelf: 5,
    ridges: [
      ridge(1.8, [110, 100, between(random, 138, 160)]),
      ridge(4, [-10, -20, 90], [-10, 220, 90]),
    ],
    channels: [river, ...mouths, ...creeks],
    islets: [40, 100, 160].map((y) =>
      island(random, somewhere(random, [288, 304], [y - 16, y + 16]), between(random, 3, 6), 2),
    ),
  };
}
