// The turning beams of a lighthouse.
import { bearingTo, distanceBetween, pointAt } from '../../../../core/geometry';
import type { Building } from '../../../sim/state';
import { project, RADIANS } from '../camera';
import { FORESHORE_METRES } from '../sprites/cast';
import { css, rgb } from '../pixels/colour';
import { LANTERN_METRES } from '../sprites/fittings';
import { clarityOf, type Drawable, type Stage } from '../stage';

const DEGREES_PER_SECOND = 30;
const BEAM = { metres: 260, endHalfMetres: 13, colour: rgb(0xfff0c8), opacity: 0.17 };

function bearingOfBeam({ camera, seconds }: Stage, { id }: Building): number {
  return id * 50 + (camera.isCalm ? 0 : seconds * DEGREES_PER_SECOND);
}

/** From 0 to 1, as one of its two beams sweeps over the lens. */
export function flareOfBeacon(stage: Stage, lighthouse: Building): number {
  const offBeam = bearingOfBeam(stage, lighthouse) - bearingTo(lighthouse, stage.camera);
  return stage.camera.avoidsFlashes ? 0.1 : Math.cos(offBeam * RADIANS) ** 24;
}

export function placeBeams(stage: Stage, lighthouse: Building): Drawable[] {
  const { camera, light, skyline } = stage;
  const at = project(camera, lighthouse, BEAM.metres);
  const opacity = BEAM.opacity * light.darkness * clarityOf(stage, lighthouse);
  if (!at || opacity < 0.03) {
    return [];
  }
  const y = at.y - LANTERN_METRES * at.pixelsPerMetre;
  if (y > skyline.rowBefore(camera, at.x, at.distance - FORESHORE_METRES)) {
    return [];
  }
  const metres = Math.min(BEAM.metres, distanceBetween(camera, lighthouse) / 3);
  return [0, 180].flatMap((turn) => {
    const end = project(
      camera,
      pointAt(lighthouse, bearingOfBeam(stage, lighthouse) + turn, metres),
      Infinity,
    );
    if (!end) {
      return [];
    }
    const endY = end.y - LANTERN_METRES * end.pixelsPerMetre;
    const half = ((BEAM.endHalfMetres * metres) / BEAM.metres) * end.pixelsPerMetre;
    const draw = (context: CanvasRenderingContext2D): void => {
      const fade = context.createLinearGradient(at.x, 0, end.x, 0);
      fade.addColorStop(0, css(BEAM.colour, opacity));
      fade.addColorStop(1, css(BEAM.colour, 0));
      context.fillStyle = fade;
      // A narrow beam inside a wide one softens the edge.
      for (const width of [half, half / 2]) {
        context.beginPath();
        context.moveTo(at.x, y);
        context.lineTo(end.x, endY - width);
        context.lineTo(end.x, endY + width);
        context.fill();
      }
    };
    return [{ distance: end.distance, draw }];
  });
}
