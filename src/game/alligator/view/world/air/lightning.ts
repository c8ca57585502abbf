import { Group, Vector3 } from 'three';
import { pointAt } from '../../../../core/geometry';
import { THUNDER_RAIN, type Weather } from '../../../model/weather';
import { scatter } from '../../../scatter';
import { lightningStrokeAt, STROKE_METRES } from '../../thunderstorm';
import { type Part, pointUnder, type Stage, vectorOf } from '../frame';
import type { Comfort } from '../../../../comfort';
import { type Light, shown } from './light';

const STROKE_SECONDS = 0.55;
/** For one who avoids flashes it is a slow, faint glow in the clouds. */
const GENTLE = { seconds: 2.5, brightness: 0.12 };
const BOLT = { heightMetres: 420, joints: 35, jag: 14, width: 8 };
const FLASH_COLOUR = shown(0x4c546c);
const BOLT_COLOUR = shown(0xe8ecff);

/** How bright the lightning is now, from 0 to 1. */
export function lightningAt({ rain }: Weather, seconds: number, comfort: Comfort): number {
  if (rain < THUNDER_RAIN) {
    return 0;
  }
  const age = seconds - lightningStrokeAt(seconds).seconds;
  const share = age / (comfort.avoidsFlashes ? GENTLE.seconds : STROKE_SECONDS);
  if (share < 0 || share > 1) {
    return 0;
  }
  if (comfort.avoidsFlashes) {
    return GENTLE.brightness * Math.sin(Math.PI * share);
  }
  return (1 - share) * (0.75 + 0.25 * Math.cos(share * 11));
}

export function brighten(light: Light, lightning: number): void {
  const flash = FLASH_COLOUR.clone().multiplyScalar(lightning);
  for (const colour of [light.cloud, light.ambient, light.horizon]) {
    colour.add(flash);
  }
}

export function createBolts({ setting, state, sprites }: Stage): Part {
  return {
    root: new Group(),
    update({ view, eye, isUnder, poses }) {
      const opacity = lightningAt(setting.weather, view.seconds, view.comfort);
      if (opacity === 0 || isUnder || view.comfort.avoidsFlashes) {
        return;
      }
      const { number: stroke, degrees } = lightningStrokeAt(view.seconds);
      const bearing = poses.boats[0].heading + degrees;
      let from = vectorOf(pointAt(pointUnder(eye), bearing, STROKE_METRES), state.tideMetres);
      for (let joint = 0; joint < BOLT.joints; joint++) {
        const jag = (salt: number) => 2 * BOLT.jag * (scatter(stroke, joint, salt) - 0.5);
        const to = new Vector3(jag(2), BOLT.heightMetres / BOLT.joints, jag(3)).add(from);
        sprites.streak(from, to, {
          radius: BOLT.width / 2,
          colour: BOLT_COLOUR,
          opacity: 3 * opacity,
        });
        from = to;
      }
    },
  };
}
