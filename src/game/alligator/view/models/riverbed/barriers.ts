import { Group, LOD } from 'three';
import { OBSTRUCTIONS } from '../../../model/obstructions';
import { keg } from '../kit/fittings';
import { modelOf, solidMesh, type Model, type SolidMesh } from '../kit/model';
import { COLOURS, graded, speckle } from '../kit/paint';
import { ball, lathe, tube, type Profile } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { around, hanging, SIDES, spread, type Point } from '../kit/space';
import { chainLinks, RUSTY_IRON } from './chain';

const LOG_METRES = 9;
const FLOAT_SPACING_METRES = 14;
const SHACKLE_DEPTH = 0.35;
/** The casks are strung on a hawser, which is all that shows of the line from above. */
const HAWSER_RADIUS = 0.16;
const LINK_METRES = 0.45;
const LINKS_SEEN_METRES = 70;
/** A long barrier gets longer logs and bights rather than more triangles. */
const MOST_BAYS = 80;

function joints(length: number, bayMetres: number): number[] {
  return spread(-length / 2, length / 2, Math.min(MOST_BAYS, Math.ceil(length / bayMetres)) + 1);
}

/** Pairs of logs shackled end to end. The origin is at the waterline. */
export function buildBoom(length: number): Model {
  const sketch = new Sketch();
  const bark = graded(COLOURS.slime, 0x75593c, -0.1, 0.4);
  const ends = joints(length, LOG_METRES);
  ends.slice(1).forEach((to, bay) => {
    const from = ends[bay];
    for (const side of SIDES) {
      const skew = speckle([side, bay, 0]) * 0.3;
      const log = [from + 0.3, from + 0.31, to - 0.31 - skew, to - 0.3 - skew].map(
        (z, ring): Point => [side * (0.36 + (ring < 2 ? skew : 0)), 0.08, z],
      );
      tube(sketch, log, [0, 0.42, 0.34, 0], [COLOURS.deck, bark, COLOURS.deck]);
    }
    const shackle = [-0.9, 0, 0.9].map((aft): Point => [0, aft === 0 ? 0.2 : 0.45, to + aft]);
    if (to < length / 2) {
      tube(sketch, shackle, 0.1, RUSTY_IRON, 3);
    }
  });
  return modelOf(sketch);
}

/** A chain that hangs in bights from floating casks. The origin is at the waterline. */
export function buildChain(length: number): Model {
  const sketch = new Sketch();
  const floats = joints(length, FLOAT_SPACING_METRES);
  const girths = [0, 0.4, 0.55, 0.4, 0];
  const paints = [COLOURS.timber, COLOURS.spar, COLOURS.spar, COLOURS.timber];
  for (const z of floats) {
    const cask = [-0.7, -0.69, 0, 0.69, 0.7].map((x): Point => [x, 0.1, z]);
    tube(sketch, cask, girths, paints, 6);
  }
  tube(
    sketch,
    floats.map((z): Point => [0, 0.12, z]),
    HAWSER_RADIUS,
    COLOURS.hemp,
    3,
  );
  const model = modelOf(sketch);
  const half = (floats[1] - floats[0]) / 2;
  const links = bight(half);
  for (const z of floats.slice(1)) {
    const nearby = new LOD().addLevel(links.clone(), 0).addLevel(new Group(), LINKS_SEEN_METRES);
    model.root.add(nearby.translateZ(z - half));
  }
  return model;
}

function bight(halfSpan: number): SolidMesh {
  const sketch = new Sketch();
  const [from, to] = SIDES.map((end): Point => [0, -SHACKLE_DEPTH, end * halfSpan]);
  const sag = OBSTRUCTIONS.chain.reachMetres - SHACKLE_DEPTH;
  chainLinks(sketch, hanging(from, to, sag, 11), LINK_METRES);
  return solidMesh(sketch);
}

/** A keg torpedo with conical ends and contact fuses. The origin is its centre. */
export function buildMine(cableMetres: number): Model {
  const sketch = new Sketch();
  const cone: Profile = [
    [0.285, 0.38],
    [0, 0.95],
  ];
  const fuse: Profile = [
    [0.06, 0.32],
    [0.05, 0.41],
    [0.022, 0.42],
    [0, 0.5],
  ];
  sketch.place({ at: [0, 0, -0.42], pitch: 90 }, () => keg(sketch, 0.35, 0.84, 0x7a5a36));
  for (const end of SIDES) {
    sketch.place({ pitch: end * 90 }, () => lathe(sketch, cone, 0x3d3428));
  }
  for (const roll of [-45, 0, 45]) {
    sketch.place({ roll }, () => lathe(sketch, fuse, COLOURS.brass, 5));
  }
  const ring: Point = [0, -0.9, 0];
  const sinker: Point = [0, -cableMetres, 0];
  tube(sketch, [[0, -0.2, -0.5], ring, [0, -0.2, 0.5]], 0.025, COLOURS.hemp, 3);
  tube(sketch, [ring, sinker], 0.03, COLOURS.hemp, 3);
  ball(sketch, sinker, [0.5, 0.3, 0.5], RUSTY_IRON);
  return modelOf(sketch);
}

const NET = { strands: 12, rings: 6, heightShare: 0.62 };

/** A cast net, drawn into a bell by the weights on its rim. The origin is the middle of the rim. */
export function buildChainNet(radius: number): Model {
  const sketch = new Sketch();
  const rings = spread(0.06, 1, NET.rings).map((out) =>
    around(NET.strands).map((angle): Point => {
      const height = NET.heightShare * radius * (0.5 + 0.5 * Math.cos(Math.PI * out));
      const fold = 0.08 * out * Math.sin(5 * angle);
      return [out * radius * Math.sin(angle), height + fold, out * radius * Math.cos(angle)];
    }),
  );
  for (const ring of rings) {
    tube(sketch, [...ring, ring[0]], 0.028, RUSTY_IRON, 3);
  }
  for (const [strand, weight] of rings[NET.rings - 1].entries()) {
    tube(
      sketch,
      rings.map((ring) => ring[strand]),
      0.028,
      RUSTY_IRON,
      3,
    );
    ball(sketch, weight, 0.13, COLOURS.iron, 4);
  }
  return modelOf(sketch);
}
