import type { DataTexture } from 'three';
import { clamp } from '../../../../core/maths';
import { repeatingTexture } from '../../repeatingTexture';
import { speckle } from './paint';

/** Staggered courses of blocks: bricks, planks and plates differ only in these figures. */
interface Bond {
  tileMetres: number;
  courses: number;
  blocksPerCourse: number;
  /** Brightness of a joint, and the most by which blocks differ, against a block's 1. */
  joint: number;
  variation: number;
  /** The distance between rivets, if there are any. */
  rivetPixels?: number;
}

const BONDS = {
  plates: {
    tileMetres: 2.4,
    courses: 2,
    blocksPerCourse: 4,
    joint: 0.2,
    variation: 0.2,
    rivetPixels: 8,
  },
  closeUpPlates: {
    tileMetres: 1.1,
    courses: 1,
    blocksPerCourse: 2,
    joint: 0.2,
    variation: 0.14,
    rivetPixels: 16,
  },
  armour: {
    tileMetres: 9,
    courses: 2,
    blocksPerCourse: 16,
    joint: 0.35,
    variation: 0.25,
    rivetPixels: 8,
  },
  planks: { tileMetres: 5, courses: 16, blocksPerCourse: 2, joint: 0.5, variation: 0.16 },
  bricks: { tileMetres: 6, courses: 32, blocksPerCourse: 8, joint: 1.3, variation: 0.26 },
  ashlar: { tileMetres: 12, courses: 16, blocksPerCourse: 8, joint: 0.55, variation: 0.24 },
} satisfies Record<string, Bond>;

export type Pattern = keyof typeof BONDS;

const SIZE = 256;
const RIVET_RADIUS_SHARE = 0.25;

/** A block is stored at this brightness, which leaves room for highlights. */
export const BLOCK_BRIGHTNESS = 0.65;

/** Shapes without the pattern all read the texture at this spot, inside a block. */
export const PLAIN_SPOT = 13 / SIZE;

const textures = new Map<Pattern, DataTexture>();

export function tileMetres(pattern: Pattern): number {
  return BONDS[pattern].tileMetres;
}

export function patternTexture(pattern: Pattern): DataTexture {
  const texture = textures.get(pattern) ?? weave(BONDS[pattern]);
  textures.set(pattern, texture);
  return texture;
}

function weave(bond: Bond): DataTexture {
  const bytes = new Uint8Array(SIZE * SIZE * 4);
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const brightness = brightnessAt(bond, pixel % SIZE, Math.floor(pixel / SIZE));
    bytes.fill(255 * clamp(brightness * BLOCK_BRIGHTNESS, 0, 1), pixel * 4, pixel * 4 + 4);
  }
  return repeatingTexture(bytes, SIZE);
}

function brightnessAt(bond: Bond, x: number, y: number): number {
  if (Math.hypot(x - PLAIN_SPOT * SIZE, y - PLAIN_SPOT * SIZE) < 2) {
    return 1;
  }
  const height = SIZE / bond.courses;
  const width = SIZE / bond.blocksPerCourse;
  const course = Math.floor(y / height);
  const staggered = (x + ((course % 2) * width) / 2) % SIZE;
  const across = staggered % width;
  const up = y % height;
  if (across < 1 || up < 1) {
    return bond.joint;
  }
  const block = speckle([course, Math.floor(staggered / width), 0]) * 2 - 1;
  const grain = speckle([Math.floor(x / 3), y, 1]) * 0.1 - 0.05;
  const rivets = bond.rivetPixels ? rivetRelief(across, up, width, bond.rivetPixels) : 0;
  return 1 + block * bond.variation + grain + rivets;
}

/** A row of heads along two edges of a plate, bright in the middle and ringed with shadow. */
function rivetRelief(across: number, up: number, plateWidth: number, spacing: number): number {
  const inset = spacing / 2;
  const fromEndRow = Math.hypot((across % spacing) - inset, up - inset);
  const fromSideRow = Math.hypot(across - inset, (up % spacing) - inset);
  const isNarrow = plateWidth < 4 * spacing;
  const pixels = isNarrow ? fromEndRow : Math.min(fromEndRow, fromSideRow);
  const radii = pixels / (spacing * RIVET_RADIUS_SHARE);
  return 0.9 * Math.exp(-2 * radii ** 2) - 0.4 * Math.exp(-8 * (radii - 1.1) ** 2);
}
