import { WebGLRenderer } from 'three';
import type { BakedSheet, Grade } from '../manifest';
import { CATALOGUE } from '../models/catalogue';
import { develop, type Picture } from './picture';
import { packSheet } from './sheet';
import { Stage } from './stage';

/** Rendered pixels along each side of one pixel of a sharp sheet. */
const SUPERSAMPLING = 3;
/**
 * WebP stores opacity without loss, so fewer levels of it make a much smaller file.
 * Coverage below `faintest` is dropped, as wires that thin would break up into dots.
 */
const EDGES = {
  small: { opacityLevels: 5, faintest: 0.19 },
  sharp: { opacityLevels: 10, faintest: 0 },
};

const renderer = new WebGLRenderer();

function bake(name: string): Record<Grade, BakedSheet> {
  const { build, angles, spanMetres, sharpPixels, smallDivisor, kilobytes } = CATALOGUE[name];
  const divisors = { sharp: 1, small: smallDivisor };
  const stage = new Stage(renderer, build(), {
    pixelsPerMetre: (sharpPixels / spanMetres) * SUPERSAMPLING,
    gridPixels: SUPERSAMPLING * smallDivisor,
  });
  const exposures: Record<Grade, Picture[]> = { small: [], sharp: [] };
  for (let index = 0; index < angles; index++) {
    const photograph = stage.photograph((index / angles) * 2 * Math.PI);
    for (const grade of ['small', 'sharp'] as const) {
      const shrink = SUPERSAMPLING * divisors[grade];
      exposures[grade].push(develop(photograph, { shrink, ...EDGES[grade] }));
    }
  }
  stage.dispose();
  const pack = (grade: Grade) =>
    packSheet(exposures[grade], {
      file: `${name}-${grade}.webp`,
      pixelsPerMetre: sharpPixels / spanMetres / divisors[grade],
      kilobytes: kilobytes[grade],
    });
  return { small: pack('small'), sharp: pack('sharp') };
}

window.studio = { names: Object.keys(CATALOGUE), bake };
