// How the editor's chart shows each colour of the map's palette.
import { lerp } from '../../../core/maths';
import { FALSE_LAND, TERRAIN } from '../../levels/palette';
import type { ClimateId } from '../../sim/level';
import { type Colour, INKS } from '../../view/panel/chartInks';
import { BEACH_BAND } from '../map/ground';

const FALSE_LOWLAND: Colour = [132, 112, 176];
const FALSE_SUMMIT: Colour = [78, 54, 128];
/** The scan's inks are dim, to lie behind its glowing marks. */
const BRIGHTNESS = { water: 1.25, land: 1.3 };
/** The deepest water stays a little lighter than what lies beyond the map. */
const DEEPEST_SHARE = 0.9;
/** The share of the coast's ink in a beach. */
const SAND_SHARE = 0.7;

/** For a colour that is not in the palette. */
export const STRANGE_INK: Colour = [255, 60, 160];

export interface Paint {
  colour: number;
  kind: 'water' | 'land' | 'falseLand';
  /** Deep or high. */
  metres: number;
  ink: Colour;
}

function mixed(from: Colour, to: Colour, share: number, brightness = 1): Colour {
  const channel = (index: number): number =>
    Math.min(255, Math.round(lerp(from[index], to[index], share) * brightness));
  return [channel(0), channel(1), channel(2)];
}

function inkOfBand(band: number, climate: ClimateId): Colour {
  const { shoal, deep, lowland, summit, coast } = INKS[climate];
  if (band < BEACH_BAND) {
    return mixed(shoal, deep, DEEPEST_SHARE * (1 - band / (BEACH_BAND - 1)), BRIGHTNESS.water);
  }
  if (band === BEACH_BAND) {
    return mixed(lowland, coast, SAND_SHARE);
  }
  const share = (band - BEACH_BAND - 1) / (TERRAIN.length - BEACH_BAND - 2);
  return mixed(lowland, summit, share, BRIGHTNESS.land);
}

/** From the deepest water to the highest land, and then false land. */
export function paintsOf(climate: ClimateId): Paint[] {
  const real = TERRAIN.map(({ colour, elevation }, band): Paint => {
    const kind = elevation < 0 ? 'water' : 'land';
    return { colour, kind, metres: Math.abs(elevation), ink: inkOfBand(band, climate) };
  });
  const feigned = FALSE_LAND.map(({ colour, elevation }, index): Paint => {
    const ink = mixed(FALSE_LOWLAND, FALSE_SUMMIT, index / (FALSE_LAND.length - 1));
    return { colour, kind: 'falseLand', metres: elevation, ink };
  });
  return [...real, ...feigned];
}
