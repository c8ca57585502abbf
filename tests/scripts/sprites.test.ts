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
import { CATALOGUE } from '../../scripts/sprites/models/catalogue';
import { BUILDING_CLASSES, POWERUP_CLASSES } from '../../src/game/subhunt/sim/kinds';
import { VESSEL_CLASSES, VESSELS } from '../../src/game/subhunt/sim/vessels';
import { posesFor } from '../../src/game/subhunt/view/world/sprites/cutouts';
import { findFrame } from '../../src/game/subhunt/view/world/sprites/sheets';

const FOLDER = new URL('../../public/sprites/', import.meta.url);
const manifest = JSON.parse(readFileSync(new URL('sprites.json', FOLDER), 'utf8')) as Manifest;
const sheets = Object.values(manifest).flatMap((grades) => GRADES.map((grade) => grades[grade]));

function vesselsOf(...kinds: string[]) {
  return VESSEL_CLASSES.filter((name) => kinds.includes(VESSELS[name].kind));
}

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
    const weapons = ['mine', 'depthCharge', 'stinger', 'cruise', 'barrel'];
    const names = [...POWERUP_CLASSES, ...BUILDING_CLASSES, ...ruins, ...weapons];
    expect(Object.keys(manifest)).toEqual(expect.arrayContaining(names));
  });

  it.each(Object.entries(CATALOGUE))('keeps the %s within its budget', (name, { kilobytes }) => {
    for (const grade of GRADES) {
      const { size } = statSync(new URL(manifest[name][grade].file, FOLDER));
      expect(size).toBeLessThanOrEqual(kilobytes[grade] * 1000);
    }
    expect(kilobytes.small).toBeLessThanOrEqual(manifest[name].small.poses > 1 ? 100 : 84);
    expect(kilobytes.sharp).toBeLessThanOrEqual(manifest[name].sharp.poses > 1 ? 1900 : 930);
  });
});

describe.each(vesselsOf('ship', 'fixture'))('the %s', (name) => {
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

describe.each(vesselsOf('creature'))('the %s', (name) => {
  const { lengthMetres, heightMetres } = VESSELS[name];

  it.each(GRADES)('has at least 36 %s angles and 6 poses, none of them empty', (grade) => {
    const { angles, poses, frames } = manifest[name][grade];
    expect(angles).toBeGreaterThanOrEqual(36);
    expect(poses).toBeGreaterThanOrEqual(6);
    for (const [, , width, height, , anchorY] of frames) {
      expect(Math.min(width, height)).toBeGreaterThan(0);
      expect(height).toBeLessThanOrEqual(anchorY);
    }
  });

  it('moves, and at full stretch is about as long and at least as tall as the rules say', () => {
    const sheet = manifest[name].sharp;
    const abeam = Array.from(
      { length: sheet.poses },
      (_, pose) => findFrame(sheet, sheet.angles / 4, pose).frame,
    );
    const lengths = abeam.map(([, , width]) => width / sheet.pixelsPerMetre);
    const heights = abeam.map(([, , , , , anchorY]) => anchorY / sheet.pixelsPerMetre);
    expect(new Set(lengths).size).toBeGreaterThan(2);
    expect(Math.abs(Math.max(...lengths) / lengthMetres - 1)).toBeLessThan(0.2);
    expect(Math.max(...heights)).toBeGreaterThanOrEqual(heightMetres);
  });
});

describe.each([...vesselsOf('aircraft'), 'stinger', 'cruise'])('the %s', (name) => {
  it.each(GRADES)('has at least 36 %s angles, each whole about its anchor', (grade) => {
    const { angles, frames } = manifest[name][grade];
    expect(angles).toBeGreaterThanOrEqual(36);
    for (const [, , , height, , anchorY] of frames) {
      expect(Math.abs(anchorY / height - 0.5)).toBeLessThan(0.25);
    }
  });
});

describe.each(vesselsOf('aircraft'))('the %s', (name) => {
  it('has the span and the length that the rules give it', () => {
    const { frames, angles, pixelsPerMetre } = manifest[name].sharp;
    const [span, length] = [0, angles / 4].map((angle) => frames[angle][2] / pixelsPerMetre);
    expect(span).toBeCloseTo(VESSELS[name].beamMetres, 0);
    expect(length).toBeCloseTo(VESSELS[name].lengthMetres, 0);
  });
});

describe('poses', () => {
  it('dissolve into the next, and the last into the first', () => {
    expect(posesFor(0.25, 8)).toEqual([{ pose: 2, share: 1 }]);
    expect(posesFor(15 / 16, 8)).toEqual([
      { pose: 7, share: 0.5 },
      { pose: 0, share: 0.5 },
    ]);
  });

  it('ignore whole turns, and leave a rigid thing alone', () => {
    for (const cycle of [-1, 0.999, 1, 7]) {
      expect(posesFor(cycle, 8)).toEqual([{ pose: 0, share: 1 }]);
    }
    expect(posesFor(0.4, 1)).toEqual([{ pose: 0, share: 1 }]);
  });

  it("show the crab's port side as its starboard side, flipped and half a cycle on", () => {
    const sheet = manifest.crab.small;
    const starboard = findFrame(sheet, 9, 1);
    expect(starboard.isFlipped).toBe(false);
    expect(findFrame(sheet, 27, 4)).toEqual({ frame: starboard.frame, isFlipped: true });
  });
});

describe.each(sheets)('$file', ({ file, frames, angles, poses, mirrorPoses }) => {
  it('has a frame for every angle of every pose', () => {
    const storedAngles = mirrorPoses === undefined ? angles : angles / 2 + 1;
    expect(frames).toHaveLength(storedAngles * poses);
  });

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
