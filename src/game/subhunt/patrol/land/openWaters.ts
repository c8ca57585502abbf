// Landscapes that are land set into the sea. The numbers are the drawing: tiles of the sketch.
import { between, type Random } from '../../../core/random';
import { countWithin, times } from '../draw';
import { band, type Landscape, type Ridge } from './design';
import { brokenRing, centreOf, island, SKETCH, somewhere, winding, withIslands } from './strokes';

/** One long island, a few large ones, and skerries between. */
export function archipelago(random: Random): Landscape {
  const spine = winding(
    random,
    somewhere(random, [70, 130], [10, 70]),
    somewhere(random, [150, 250], [90, 150]),
    { knots: 5, sway: 20, taper: [17, 8] },
  );
  const large = withIslands(random, [{ steepness: 8, knots: spine }], {
    count: 5,
    radius: [11, 20],
    steepness: [4, 10],
    gap: 22,
  });
  return {
    shelf: 7,
    ridges: withIslands(random, large, { count: 11, radius: [3, 7], steepness: [4, 13], gap: 17 }),
  };
}

/** A mountain shore whose headlands part it into bays, one of them behind a breakwater. */
export function coast(random: Random): Landscape {
  const shore = winding(
    random,
    { x: -20, y: between(random, -14, 16) },
    { x: 340, y: between(random, -14, 16) },
    {
      knots: 7,
      sway: 10,
      taper: [36, 36],
    },
  );
  const count = countWithin(random, [3, 4]);
  const headlands = times(count, (index): Ridge => {
    const x = ((index + between(random, 0.35, 0.65)) * SKETCH.width) / count;
    const tip = somewhere(random, [x - 22, x + 22], [84, 146]);
    return {
      steepness: between(random, 6, 11),
      knots: winding(random, { x, y: 20 }, tip, { knots: 5, sway: 9, taper: [23, 7] }),
    };
  });
  const root = centreOf(headlands[1].knots[3]);
  return {
    shelf: 6,
    ridges: withIslands(random, [{ steepness: 6, knots: shore }, ...headlands], {
      count: 7,
      radius: [3, 10],
      steepness: [3, 12],
      gap: 19,
    }),
    walls: [
      band([root.x, root.y, 1.4], [root.x - 24, root.y, 1.4], [root.x - 30, root.y - 7, 1.4]),
    ],
  };
}

/** A low reef round a wide lagoon, with what is left of the volcano in it. */
export function atoll(random: Random): Landscape {
  const centre = somewhere(random, [145, 175], [94, 106]);
  const reef = brokenRing(random, {
    centre,
    reach: somewhere(random, [96, 122], [62, 74]),
    gates: countWithin(random, [4, 6]),
    gateDegrees: 23,
    thickness: [4, 9],
    steepness: [2, 4],
  });
  const summit = somewhere(random, [centre.x - 40, centre.x + 40], [92, 108]);
  const peak = island(random, summit, between(random, 9, 15), 11);
  return {
    shelf: 4.5,
    ridges: withIslands(random, [...reef, peak], {
      count: 5,
      radius: [2.5, 5],
      steepness: [2, 3],
      gap: 20,
    }),
  };
}

/** The cliffs of a drowned crater, with a young cone inside and stacks outside. */
export function caldera(random: Random): Landscape {
  const centre = somewhere(random, [180, 210], [92, 108]);
  const rim = brokenRing(random, {
    centre,
    reach: somewhere(random, [84, 98], [72, 82]),
    gates: 3,
    gateDegrees: 32,
    thickness: [12, 22],
    steepness: [9, 13],
  });
  const vent = somewhere(random, [centre.x - 16, centre.x + 16], [centre.y - 10, centre.y + 10]);
  const cone = island(random, vent, between(random, 7, 11), 14);
  return {
    shelf: 9,
    ridges: withIslands(random, [...rim, cone], {
      count: 6,
      radius: [4, 11],
      steepness: [8, 14],
      gap: 20,
    }),
  };
}
