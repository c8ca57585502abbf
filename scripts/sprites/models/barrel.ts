import type { Assembly } from '../kit/assembly';
import { drum } from '../kit/floats';
import { around, type Model, type Point, spread } from '../kit/model';
import { OOZE, SOOT, YELLOW } from '../kit/paints';
import { facingViewer } from '../kit/still';
import { ooze } from '../kit/waste';

const PAINT = { ...YELLOW, wear: 0.9, wet: 0.3 };
const RADIUS_METRES = 1.39;

/** A point on the wall, so many metres round from the front and up from the middle. */
function onWall(round: number, up: number): Point {
  const angle = round / RADIUS_METRES;
  return [Math.sin(angle) * RADIUS_METRES, up, Math.cos(angle) * RADIUS_METRES];
}

function trefoil(wall: Assembly): void {
  const sector = (from: number, to: number, radii: number[]) =>
    radii.map((radius) =>
      spread(from, to, 12).map((sixths) => {
        const angle = (sixths * Math.PI) / 3;
        return onWall(Math.cos(angle) * radius, Math.sin(angle) * radius);
      }),
    );
  for (const start of [0, 2, 4]) {
    wall.skin({ rows: sector(start, start + 1, spread(0.18, 0.6, 4)), paint: SOOT });
  }
  wall.skin({ rows: sector(0, 6, [0, 0.11]), paint: SOOT });
}

/** 4 m tall about its middle. */
export function toxicBarrel(assembly: Assembly): void {
  drum(assembly, { at: [0, -2, 0], scale: 4, paint: PAINT, band: PAINT });
  for (const y of [-1.45, 1.15]) {
    assembly.rod({ from: [0, y, 0], to: [0, y + 0.3, 0], radius: 1.38, paint: SOOT });
  }
  for (const turn of around(2)) {
    trefoil(assembly.placed({ turn }));
  }
}

export function barrel(): Model {
  const scene = facingViewer();
  const tumbling = scene.placed({ pitch: 24, roll: 18 });
  toxicBarrel(tumbling);
  tumbling.ball({ at: [-0.2, 2, 0.35], radius: 1, scale: [1, 0.16, 0.95], paint: OOZE });
  for (const [round, drop] of [
    [-1.3, 2.6],
    [-0.85, 1.3],
    [0.1, 0.8],
    [0.95, 1.6],
  ]) {
    ooze(tumbling, { spine: [onWall(round, 2.15), onWall(round - 0.1, 2 - drop)], radius: 0.16 });
  }
  return { assembly: scene, isWhole: true, bounce: 0.6 };
}
