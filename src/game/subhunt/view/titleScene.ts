// The living sea behind the menus, with a destroyer passing.
import type { Comfort } from '../../comfort';
import { pointAt } from '../../core/geometry';
import { SharpLayer } from '../../layers';
import type { Scene } from '../../scene';
import { VESSELS } from '../sim/vessels';
import portBeam from './titleShip.json';
import { Backdrop } from './world/backdrop';
import { type Camera, createCamera } from './world/camera';
import { Picture } from './world/pixels/picture';
import type { FoamPatch } from './world/sea/foam';
import { placeBillboard } from './world/sprites/billboards';
import { Cutouts } from './world/sprites/cutouts';
import { type Frame, loadSheet, type SheetEntry } from './world/sprites/sheets';
import { LIGHTS } from './world/weather/light';

const LIGHT = LIGHTS.sunset;
const VIEW = {
  x: 0,
  y: 0,
  heading: LIGHT.sun.bearing - 9,
  eyeMetres: 5,
  halfViewDegrees: 23,
  horizonShare: 0.58,
};
const SHIP = {
  metres: 640,
  firstBearing: VIEW.heading + 16,
  heading: 172,
  metresPerSecond: 2.2,
  lapSeconds: 420,
  lapStartSeconds: 120,
};

const SHIP_LIGHT = { ...LIGHT, tint: { ...LIGHT.tint, share: 0.62 } };
/** Her whole sheet is over three times the title's download. She only shows her port side, so one frame serves. */
const SHIP_SHEET: SheetEntry = {
  ...portBeam,
  angles: 4,
  frames: Array.from({ length: 4 }, () => portBeam.frames[0] as Frame),
};

function wakeOf(ship: { x: number; y: number }): FoamPatch[] {
  return Array.from({ length: 44 }, (_, index) => ({
    ...pointAt(ship, SHIP.heading, 56 - index * 5),
    radiusMetres: 9,
    strength: 0.4 * (1 - index / 44),
  }));
}

/** An upright screen sees a narrower slice, not a smaller one. */
function cameraFor(width: number, height: number, comfort: Comfort): Camera {
  return createCamera(
    { ...VIEW, ...comfort, halfViewDegrees: VIEW.halfViewDegrees * Math.min(1, width / height) },
    width,
    height,
  );
}

export function createTitleScene(stage: HTMLElement): Scene {
  const picture = new Picture(stage);
  const foreground = new SharpLayer(stage);
  const backdrop = new Backdrop(LIGHT, null);
  // The sea does not wait for the ship, and does without it if its sheet never comes.
  const loading = loadSheet(SHIP_SHEET).catch(() => null);
  let cutouts: Cutouts | null = null;
  void loading.then((sheet) => {
    cutouts = sheet && new Cutouts({ best: () => sheet }, SHIP_LIGHT);
  });

  return {
    resize({ width, height, pixelRatio }) {
      for (const layer of [picture, foreground]) {
        layer.place({ x: 0, y: 0, width, height }, pixelRatio);
      }
    },
    draw(frame) {
      const seconds = frame.comfort.isCalm ? 0 : frame.seconds;
      const sailed = ((seconds + SHIP.lapStartSeconds) % SHIP.lapSeconds) - SHIP.lapStartSeconds;
      const ship = pointAt(
        pointAt(VIEW, SHIP.firstBearing, SHIP.metres),
        SHIP.heading,
        sailed * SHIP.metresPerSecond,
      );
      picture.paint((context, width, height) => {
        backdrop.draw(
          context,
          cameraFor(width, height, frame.comfort),
          seconds,
          cutouts ? wakeOf(ship) : [],
        );
      });
      foreground.paint((context, width, height) => {
        if (!cutouts) {
          return;
        }
        const camera = cameraFor(width, height, frame.comfort);
        const scenery = { camera, skyline: backdrop.skyline, light: LIGHT, cutouts, seconds };
        const hull = { ...VESSELS.destroyer, heading: SHIP.heading, wash: 0.6 };
        const billboard = { ...ship, hull, liftMetres: -0.2, tiltDegrees: 0 };
        placeBillboard(scenery, { name: 'destroyer', ...billboard })?.draw(context);
      });
    },
    dispose() {
      foreground.canvas.remove();
      picture.canvas.remove();
      void loading.then((sheet) => sheet?.image.close());
    },
  };
}
