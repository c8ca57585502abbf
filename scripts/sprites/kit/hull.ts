import { MathUtils } from 'three';
import { hullWidthAt } from '../../../src/game/subhunt/sim/hull';
import type { VesselType } from '../../../src/game/subhunt/sim/vesselType';
import type { Assembly } from './assembly';
import { railing } from './fittings';
import type { Livery } from './livery';
import { type Pair, type Point, SIDES, spread } from './model';
import { DARK_GREY, LIVERY, type Paint, SOOT } from './paints';
import { seededRandom } from './random';

const STATIONS = spread(-1, 1, 81);
const LEVELS = spread(0, 1, 11);

export interface HullLines {
  type: VesselType;
  /** Height of the deck above the water, in metres. */
  freeboard: { stern: number; waist: number; stem: number };
  /** Metres by which the stem overhangs the waterline. */
  rake: number;
  /** Share of the deck's width lost at the waterline, at the bow. */
  flare: number;
}

/** Rounds the outline's corners just enough to hide them in the shading. */
function fairedWidthAt(station: number): number {
  const reach = Math.min(0.09, 1 - Math.abs(station));
  const widths = spread(station - reach, station + reach, 9).map((nearby) =>
    hullWidthAt(MathUtils.clamp(nearby, -1, 1)),
  );
  return widths.reduce((sum, width) => sum + width) / widths.length;
}

/** A hull whose deck edge follows the outline that collisions use. */
export class Hull {
  readonly #lines: HullLines;
  readonly #halfLength: number;

  constructor(lines: HullLines) {
    this.#lines = lines;
    this.#halfLength = lines.type.lengthMetres / 2;
  }

  deckAt(x: number): number {
    const { stern, waist, stem } = this.#lines.freeboard;
    const fromWaist = x / this.#halfLength + 0.25;
    if (fromWaist < 0) {
      return MathUtils.lerp(waist, stern, (fromWaist / 0.75) ** 2);
    }
    return MathUtils.lerp(waist, stem, (fromWaist / 1.25) ** 2);
  }

  onDeck(x: number, z = 0): Point {
    return [x, this.deckAt(x), z];
  }

  /** `level` runs from 0 at the water to 1 at the deck. */
  sideAt({ x, level, side }: { x: number; level: number; side: number }): Point {
    const { type, rake, flare } = this.#lines;
    const station = x / this.#halfLength;
    const bowShare = MathUtils.smoothstep(station, -0.1, 0.85);
    const sternShare = MathUtils.smoothstep(-station, 0.6, 1);
    const overhang = rake * (Math.max(station, 0) ** 3 - 0.15 * sternShare);
    // The hollow flare ends in a knuckle, above which the side is upright and catches the sun.
    const hollow = 1 - Math.min(level / 0.8, 1) ** 1.7;
    const narrowing = (0.05 + flare * bowShare + 0.12 * sternShare) * hollow;
    const halfWidth = ((fairedWidthAt(station) * type.beamMetres) / 2) * (1 - narrowing);
    return [x - overhang * (1 - level ** 1.25), level * this.deckAt(x), side * halfWidth];
  }

  build(ship: Assembly, paint: Paint = LIVERY): void {
    const edge = (level: number, side: number) =>
      STATIONS.map((station) => this.sideAt({ x: station * this.#halfLength, level, side }));
    for (const side of SIDES) {
      ship.skin({ rows: LEVELS.map((level) => edge(level, side)), paint });
    }
    ship.skin({ rows: SIDES.map((side) => edge(1, side)), paint: DARK_GREY });
    const transom = LEVELS.map((level) => SIDES.map((side) => edge(level, side)[0]));
    ship.skin({ rows: transom, paint });
  }

  strake(ship: Assembly, options: { level: number; radius: number; paint: Paint }): void {
    const { level, radius, paint } = options;
    for (const side of SIDES) {
      const run = spread(radius - this.#halfLength, this.#halfLength - radius, 31);
      ship.line({ points: run.map((x) => this.sideAt({ x, level, side })), radius, paint });
    }
  }

  /** Paints a band that follows the sheer. `below` is its top and bottom in metres under the deck. */
  stripe(livery: Livery, { below, colour }: { below: Pair; colour: string }): void {
    const run = spread(-this.#halfLength, this.#halfLength, 41);
    const [top, bottom] = below.map((metres) => run.map((x): Pair => [x, this.deckAt(x) - metres]));
    livery.patch({ outline: [...top, ...bottom.toReversed()], colour });
  }

  /** Long runs of rust from the deck edge, for a ship that nobody paints. */
  neglect(livery: Livery, { streaks, seed }: { streaks: number; seed: number }): void {
    const random = seededRandom(seed);
    for (let streak = 0; streak < streaks; streak++) {
      const x = random(-this.#halfLength, this.#halfLength);
      const top = this.deckAt(x) * random(0.6, 1);
      const width = this.#halfLength * random(0.05, 0.2) ** 2;
      // Thin runs side by side give the streak a ragged edge.
      for (let run = 0; run < 7; run++) {
        const at: Pair = [x + width * random(-0.6, 0.6), top * random(0.93, 1)];
        const drop = top * random(0.2, 1.1);
        livery.stain({ at, width: width * random(0.1, 0.7), drop, colour: '#85401658' });
      }
    }
  }

  rails(ship: Assembly, options: { from: number; to: number; scale: number }): void {
    const { from, to, scale } = options;
    const posts = spread(from, to, Math.round((to - from) / (2.4 * scale)));
    for (const side of SIDES) {
      railing(ship, { posts: posts.map((x) => this.sideAt({ x, level: 1, side })), scale });
    }
  }

  anchors(ship: Assembly, { x, scale }: { x: number; scale: number }): void {
    for (const side of SIDES) {
      const at = this.sideAt({ x, level: 0.86, side });
      const anchor = ship.placed({ at, scale, turn: -side * 8 });
      anchor.ball({ radius: 0.5, scale: [1.2, 0.9, 0.5], paint: SOOT });
      anchor.rod({ from: [0, 0, 0], to: [0, -1.3, side * 0.1], radius: 0.16, paint: SOOT });
      const flukes: Point[] = [
        [-0.75, -0.7, 0],
        [-0.5, -1.35, 0],
        [0.5, -1.35, 0],
        [0.75, -0.7, 0],
      ];
      anchor.line({ points: flukes, radius: 0.16, paint: SOOT });
    }
  }

  /** Plating, scuttles, scuppers that weep rust, and the boot stripe. `scale` 1 suits 100 m. */
  weather(livery: Livery, { scale, seed }: { scale: number; seed: number }): void {
    const random = seededRandom(seed);
    const halfLength = this.#halfLength;
    const { freeboard } = this.#lines;
    for (let row = 0; row * 1.5 * scale < freeboard.stem; row++) {
      const y = row * 1.5 * scale;
      for (let x = -halfLength - (row % 2) * 3 * scale; x < halfLength; x += 6 * scale) {
        const height = Math.min(1.5 * scale, this.deckAt(x) - y);
        if (height > 0) {
          const tone = random(0, 1) < 0.5 ? '255 255 255' : '0 0 0';
          const colour = `rgb(${tone} / ${random(0, 0.06)})`;
          livery.panel({ at: [x, y], size: [6 * scale, height], colour });
          livery.panel({ at: [x, y], size: [6 * scale, 0.06 * scale], colour: '#00000026' });
          livery.panel({ at: [x, y], size: [0.06 * scale, height], colour: '#00000026' });
        }
      }
    }
    for (const x of spread(-halfLength * 0.9, halfLength * 0.82, 46)) {
      const deck = this.deckAt(x);
      if (Math.abs(x) > halfLength * 0.3 && random(0, 1) < 0.75) {
        livery.dot({ at: [x, deck - 1.3 * scale], radius: 0.2 * scale, colour: '#10161c' });
      }
      const colour = random(0, 1) < 0.55 ? '#7d3d16b0' : '#14181c60';
      const at = [x + random(-1, 1) * scale, deck - 0.1] as const;
      livery.stain({ at, width: random(0.12, 0.5) * scale, drop: random(0.3, 1) * deck, colour });
    }
    livery.stain({ at: [0, 0], width: livery.length, drop: -2.6 * scale, colour: '#1a201c80' });
    livery.band({ from: -1, to: 0.95 * scale, colour: '#15171a' });
    livery.band({ from: -1, to: 0.38 * scale, colour: '#7a2a1e' });
  }
}
