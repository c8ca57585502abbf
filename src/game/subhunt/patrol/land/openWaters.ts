// Landscapes that are land set into the sea. The numbers are the drawing: tiles of the sketch.
import { between, type Random } from '../../../core/random';
import { countWithin } from '../draw';
import { band, type Landscape, type Ridge } from './design';
import { brokenRing, centreOf, curling, island, somewhere, winding, withIslands } from './strokes';

/** One long island, a few large ones, and skerries between. */
export function archipelago(random: Random): Landscape {
  const root = { ...somewhere(random, [80, 130], [50, 150]), heading: between(random, 60, 120) };
  const spine = { steepness: 8, knots: curling(random, root, between(random, 110, 160), [17, 8]) };
  const large = withIslands(random, [spine], {
    count: 6,
    radius: [10, 20],
    steepness: [4, 10],
    gap: 20,
  });
  return {
    shelf: 7,
    ridges: withIslands(random, large, { count: 12, radius: [3, 7], steepness: [4, 13], gap: 16 }),
  };
}

/** A mountain shore whose capes part it into bays, one of them behind a breakwater. */
export function coast(random: Random): Landscape {
  const west = { x: -20, y: between(random, -24, 30) };
  const east = { x: 340, y: between(random, -24, 30) };
  const shore = winding(random, west, east, { knots: 8, sway: 16, taper: [38, 38] });
  const capes = [2, 4, 6].map((index): Ridge => {
    const root = { ...centreOf(shore[index]), heading: between(random, 160, 200) };
    return {
      steepness: between(random, 6, 11),
      knots: curling(random, root, between(random, 80, 160), [24, 8]),
    };
  });
  const { x, y } = centreOf(capes[0].knots[4]);
  return {
    shelf: 6,
    ridges: withIslands(random, [{ steepness: 6, knots: shore }, ...capes], {
      count: 8,
      radius: [3, 11],
      steepness: [3, 12],
      gap: 18,
    }),
    walls: [band([x, y, 1.4], [x - 28, y, 1.4], [x - 34, y - 7, 1.4])],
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
