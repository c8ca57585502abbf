// The marks that help a shot: the lead diamond and the brackets of a lock.
import { turnBetween } from '../../../core/maths';
import { whyNoLead } from '../../sightings';
import type { Sighting } from '../../sim/readings';
import { nextWeapon } from '../../sim/weapons';
import { COLOURS, signalsOf } from '../paint/palette';
import { write } from '../paint/text';
import { RADIANS } from '../world/camera';
import { columnOf, etch, HALO, type SightFrame, writeOnPlate } from './frame';

/** The lead mark turns green when a shot would strike within this share of the target's breadth from its middle. */
const ON_TARGET_SHARE = 0.42;

export function drawLead(
  { context, camera, readings, display, showsLead, t }: SightFrame,
  sighting: Sighting,
): void {
  const weapon = nextWeapon(readings.launcher);
  if (
    !showsLead ||
    sighting.isCivilian ||
    (weapon === 'homing' && sighting.bystander !== 'inFront') ||
    weapon === 'decoy'
  ) {
    return;
  }
  const from = columnOf(camera, sighting.bearing);
  const y =
    camera.horizon + (camera.eyeMetres * camera.focal) / Math.max(120, sighting.rangeMetres) + 24;
  if (sighting.leadBearing === null) {
    const style = { x: from, y, size: 14, colour: COLOURS.amber };
    writeOnPlate(context, t(whyNoLead(sighting, weapon)), style);
    return;
  }
  const x = columnOf(camera, sighting.leadBearing);
  if (sighting.bystander === 'behind') {
    writeOnPlate(context, t('bystander.behind'), { x, y: y + 26, size: 14, colour: COLOURS.amber });
  }
  const missMetres =
    Math.abs(turnBetween(camera.heading, sighting.leadBearing)) * RADIANS * sighting.rangeMetres;
  const isOnTarget = missMetres <= ON_TARGET_SHARE * sighting.breadthMetres;
  const colour = isOnTarget ? signalsOf(display).good : COLOURS.amber;
  if (Math.abs(x - from) > 12) {
    context.setLineDash([3, 5]);
    context.beginPath();
    context.moveTo(from, y);
    context.lineTo(x - Math.sign(x - from) * 11, y);
    etch(context, colour);
    context.setLineDash([]);
  }
  context.beginPath();
  context.moveTo(x, y - 11);
  context.lineTo(x + 8, y);
  context.lineTo(x, y + 11);
  context.lineTo(x - 8, y);
  context.closePath();
  etch(context, colour, 2.2);
  if (isOnTarget) {
    context.fillStyle = colour;
    context.fill();
  }
}

export function drawLock(
  { context, camera, readings, display, t }: SightFrame,
  chosen: Sighting,
): void {
  const { lock, sightings } = readings.periscope;
  if (!lock) {
    return;
  }
  const target = sightings.find(({ id }) => id === lock.id) ?? chosen;
  const isLocked = lock.progress === 1;
  const colour = isLocked ? signalsOf(display).good : COLOURS.amber;
  const x = columnOf(camera, target.bearing);
  const y = camera.horizon;
  const half = 30 + 50 * (1 - lock.progress);
  context.beginPath();
  for (const [across, down] of [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ]) {
    context.moveTo(x + across * (half * 1.4 - 14), y + down * half);
    context.lineTo(x + across * half * 1.4, y + down * half);
    context.lineTo(x + across * half * 1.4, y + down * (half - 14));
  }
  etch(context, colour, 2.4);
  write(context, t(isLocked ? 'locked' : 'locking'), {
    x,
    y: y + half + 16,
    size: 16,
    colour,
    halo: HALO,
  });
}
