// Where things that fly are seen.
import { distanceBetween } from '../../../../core/geometry';
import { lerp, smoothstep } from '../../../../core/maths';
import type { Projectile, Shot, State } from '../../../sim/state';
import { TICKS_PER_SECOND } from '../../../sim/time';
import { WEAPONS } from '../../../sim/weapons';
import type { Motion } from '../../motion';
import type { Spot } from '../stage';

const THROW = {
  fromMetres: 20,
  /** Of the range. A higher arc would leave the top of the picture. */
  riseShare: 0.05,
};

/** A missile climbs out of the sea over this distance, so that it does not start in the lens. */
const CLIMB_METRES = 110;

export function spotOfProjectile(
  { from, to, thrownAt, landsAt }: Projectile,
  seconds: number,
): Spot {
  const share = Math.max(0, (seconds * TICKS_PER_SECOND - thrownAt) / (landsAt - thrownAt));
  const rise = 4 * THROW.riseShare * distanceBetween(from, to);
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    z: (THROW.fromMetres + rise * share) * (1 - share),
  };
}

/** All but the one whose camera is on. */
export function missilesInView({ shots, launcher }: State): Shot[] {
  return shots.filter(
    ({ id, weapon }) =>
      WEAPONS[weapon].medium === 'air' && !(launcher.isWatching && id === launcher.wiredId),
  );
}

export function heightOfMissile({ travelled }: Shot, altitude: number): number {
  return altitude * smoothstep(-CLIMB_METRES / 3, CLIMB_METRES, travelled);
}

export function spotOfMissile(shot: Shot, motion: Motion): Spot & { heading: number } {
  return { ...motion.poseOf(shot), z: heightOfMissile(shot, motion.altitudeOf(shot)) };
}
