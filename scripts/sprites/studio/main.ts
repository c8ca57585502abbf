import { WebGLRenderer } from 'three';
import { type BakedSheet, type Grade, GRADES } from '../manifest';
import { CATALOGUE, type Entry } from '../models/catalogue';
import { contactSheet, mount, type Print, printOf } from './contactSheet';
import { develop, type Picture } from './picture';
import { packSheet } from './sheet';
import { Stage } from './stage';

/**
 * WebP stores opacity without loss, so fewer levels of it make a much smaller file.
 * Coverage below `faintest` is dropped, as wires that thin would break up into dots.
 */
const EDGES = {
  small: { opacityLevels: 5, faintest: 0.19 },
  sharp: { opacityLevels: 10, faintest: 0 },
  title: { opacityLevels: 6, faintest: 0 },
};
const PREVIEW_DEGREES = [90, 45, 10, 140];
const PORT_BEAM_RADIANS = 1.5 * Math.PI;
const TITLE_SHIP_KILOBYTES = 16;

const renderer = new WebGLRenderer();

function stageFor(entry: Entry, cycle: number): Stage {
  const { build, spanMetres, sharpPixels, supersampling, smallDivisor, mirrorPoses } = entry;
  return new Stage(renderer, build(cycle), {
    pixelsPerMetre: (sharpPixels / spanMetres) * supersampling,
    gridPixels: supersampling * smallDivisor,
    isMirrored: mirrorPoses !== undefined,
  });
}

function bake(name: string): Record<Grade, BakedSheet> {
  const entry = CATALOGUE[name];
  const { angles, poses, mirrorPoses } = entry;
  const storedAngles = mirrorPoses === undefined ? angles : angles / 2 + 1;
  const divisors = { sharp: 1, small: entry.smallDivisor };
  const exposures: Record<Grade, Picture[]> = { small: [], sharp: [] };
  for (let pose = 0; pose < poses; pose++) {
    const stage = stageFor(entry, pose / poses);
    for (let angle = 0; angle < storedAngles; angle++) {
      const photograph = stage.photograph((angle / angles) * 2 * Math.PI);
      for (const grade of GRADES) {
        const shrink = entry.supersampling * divisors[grade];
        exposures[grade].push(develop(photograph, { shrink, ...EDGES[grade] }));
      }
    }
    stage.dispose();
  }
  const pack = (grade: Grade) =>
    packSheet(exposures[grade], {
      file: `${name}-${grade}.webp`,
      pixelsPerMetre: entry.sharpPixels / entry.spanMetres / divisors[grade],
      angles,
      poses,
      mirrorPoses,
      kilobytes: entry.kilobytes[grade],
    });
  return { small: pack('small'), sharp: pack('sharp') };
}

function bakeTitleShip(): BakedSheet {
  const entry = CATALOGUE.destroyer;
  const stage = stageFor(entry, 0);
  const photograph = stage.photograph(PORT_BEAM_RADIANS);
  stage.dispose();
  return packSheet([develop(photograph, { shrink: entry.supersampling, ...EDGES.title })], {
    file: 'title.webp',
    pixelsPerMetre: entry.sharpPixels / entry.spanMetres,
    angles: 1,
    poses: 1,
    kilobytes: TITLE_SHIP_KILOBYTES,
  });
}

function previewPrints(entry: Entry): Print[] {
  const cycles = entry.poses > 1 ? [0, 0.25, 0.5, 0.625] : [0];
  const aspects = entry.angles > 1 ? PREVIEW_DEGREES : [0];
  return cycles.flatMap((cycle, index) => {
    const stage = stageFor(entry, cycle);
    const shown = cycles.length > 1 ? [aspects[index], aspects.at(index - 1) ?? 0] : aspects;
    const prints = shown.map((degrees) => {
      const photograph = stage.photograph((degrees * Math.PI) / 180);
      return printOf(develop(photograph, { shrink: entry.supersampling, ...EDGES.sharp }));
    });
    stage.dispose();
    return prints;
  });
}

function preview(names: string[], type: string): string {
  return mount(
    names.flatMap((name) => previewPrints(CATALOGUE[name])),
    type,
  );
}

window.studio = { names: Object.keys(CATALOGUE), bake, bakeTitleShip, preview, contactSheet };
