import { InputError, type Place, type Problem } from '../../core/inputError';
import { MAX_VERTICES } from '../sim/lanes';
import type { Level } from '../sim/level';

export const MAX_TEXT_MEGABYTES = 1;
export const MAX_VESSELS = 500;
/** A short text can string millions of mines, and one click of a paint bucket can place as many. */
const MAX_MINES = 5000;
const MAX_OBJECTS = 5000;

const COUNT_PROBLEMS: readonly Problem[] = [
  'tooManyVertices',
  'tooManyVessels',
  'tooManyMines',
  'tooManyObjects',
];

export function isTooMany({ problem }: InputError): boolean {
  return COUNT_PROBLEMS.includes(problem);
}

export function checkObjectCounts(
  {
    vertices,
    mines,
    powerups,
    buildings,
  }: Pick<Level, 'vertices' | 'mines' | 'powerups' | 'buildings'>,
  place: Place,
): void {
  if (vertices.length > MAX_VERTICES) {
    throw new InputError('tooManyVertices', { most: MAX_VERTICES }, place);
  }
  if (mines.length > MAX_MINES) {
    throw new InputError('tooManyMines', { most: MAX_MINES }, place);
  }
  if (powerups.length + buildings.length > MAX_OBJECTS) {
    throw new InputError('tooManyObjects', { most: MAX_OBJECTS }, place);
  }
}

export function checkVesselCount(
  { ships, reinforcements }: Pick<Level, 'ships' | 'reinforcements'>,
  place: Place,
): void {
  if (reinforcements.reduce((sum, { limit }) => sum + limit, ships.length) > MAX_VESSELS) {
    throw new InputError('tooManyVessels', { most: MAX_VESSELS }, place);
  }
}
