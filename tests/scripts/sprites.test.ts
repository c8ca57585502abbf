import { readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  type Frame,
  FRAME_GAP_PIXELS,
  FRAME_GRID_PIXELS,
  GRADES,
  LARGEST_SHEET_PIXELS,
  type Manifest,
} from '../../scripts/sprites/manifest';
import { BUILDING_CLASSES, POWERUP_CLASSES } from '../../src/game/subhunt/sim/kinds';
import { VESSEL_CLASSES, VESSELS } from '../../src/game/subhunt/sim/vessels';

const FOLDER = new URL('../../public/sprites/', import.meta.url);
const manifest = JSON.parse(readFileSync(new URL('sprites.json', FOLDER), 'utf8')) as Manifest;
const sheets = Object.values(manifest).flatMap((grades) => GRADES.map((grade) => grades[grade]));

/** An extended WebP header holds each side, less one, in three bytes. */
function sizeOf(file: string): { width: number; height: number } {
  const bytes = readFileSync(new URL(file, FOLDER));
  expect(bytes.toString('ascii', 8, 16)).toBe('WEBPVP8X');
  return { width: bytes.readUIntLE(24, 3) + 1, height: bytes.readUIntLE(27, 3) + 1 };
}

function gapBetween([x, y, width, height]: Frame, other: Frame): number {
  const [otherX, otherY, otherWidth, otherHeight] = other;
  return Math.max(
    otherX - x - width,
    x - otherX - otherWidth,
    otherY - y - height,
    y - otherY - otherHeight,
  );
}

describe('the sprite manifest', () => {
  it('has every pick-up, weapon, building and ruin', () => {
    const ruins = BUILDING_CLASSES.map((building) => `${building}Ruin`);
    const names = [...POWERUP_CLASSES, ...BUILDING_CLASSES, ...ruins, 'mine', 'depthCharge'];
    expect(Object.keys(manifest)).toEqual(expect.arrayContaining(names));
  });

  it('keeps the small sheets within 330 kB', () => {
    const files = Object.values(manifest).map(({ small }) => new URL(small.file, FOLDER));
    expect(files.reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThanOrEqual(330_000);
  });
});

describe.each(VESSEL_CLASSES)('the %s', (name) => {
  const { lengthMetres, beamMetres, heightMetres } = VESSELS[name];

  it.each(GRADES)('has at least 36 %s angles, each standing on its waterline', (grade) => {
    const { frames, pixelsPerMetre } = manifest[name][grade];
    expect(frames.length).toBeGreaterThanOrEqual(36);
    for (const [, , , height, , anchorY] of frames) {
      expect(anchorY).toBe(height);
      expect(height).toBeGreaterThanOrEqual(heightMetres * pixelsPerMetre);
    }
  });

  it.each(GRADES)('reaches half its length each way from the anchor, %s', (grade) => {
    const { frames, pixelsPerMetre } = manifest[name][grade];
    const halfLength = (lengthMetres / 2) * pixelsPerMetre;
    for (const quarter of [1, 3]) {
      const [, , width, , anchorX] = frames[(frames.length * quarter) / 4];
      expect(Math.abs(anchorX - halfLength)).toBeLessThan(2);
      expect(Math.abs(width - anchorX - halfLength)).toBeLessThan(2);
    }
  });

  it('is as wide as its beam from ahead', () => {
    const { frames, pixelsPerMetre } = manifest[name].sharp;
    const [, , width] = frames[0];
    expect(Math.abs(width / pixelsPerMetre / beamMetres - 1)).toBeLessThan(0.06);
  });
});

describe.each(sheets)('$file', ({ file, frames }) => {
  it('holds its frames on the grid', () => {
    const sheet = sizeOf(file);
    expect(Math.max(sheet.width, sheet.height)).toBeLessThanOrEqual(LARGEST_SHEET_PIXELS);
    for (const [x, y, width, height] of frames) {
      expect([x % FRAME_GRID_PIXELS, y % FRAME_GRID_PIXELS]).toEqual([0, 0]);
      expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
      expect(x + width).toBeLessThanOrEqual(sheet.width);
      expect(y + height).toBeLessThanOrEqual(sheet.height);
    }
  });

  it('keeps its frames apart', () => {
    const gaps = frames.flatMap((frame, index) =>
      frames.slice(index + 1).map((other) => gapBetween(frame, other)),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(FRAME_GAP_PIXELS);
  });
});
