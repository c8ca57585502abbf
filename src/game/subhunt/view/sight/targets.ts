// What the glass says about each vessel and building in view.
import type { Point } from '../../../core/geometry';
import { type Allegiance, allegianceOf } from '../../allegiance';
import { rankSightings } from '../../sightings';
import { BUILDINGS } from '../../sim/buildings';
import type { Sighting } from '../../sim/readings';
import { VESSELS } from '../../sim/vessels';
import { COLOURS, shade, signalsOf } from '../paint/palette';
import { fillBox } from '../paint/shapes';
import { write } from '../paint/text';
import { paintFigure } from '../panel/kit/figures';
import { TOP_SHARE } from '../world/sprites/attitudes';
import { drawLead, drawLock } from './aiming';
import { drawFloating } from './floating';
import { columnOf, ETCHING, HALO, type SightFrame, writeOnPlate } from './frame';

const SIZES = { ...VESSELS, ...BUILDINGS };
/** Two names nearer than this would run into each other, so only the nearer target has one. */
const NAME_ROOM = 120;
const HIT_POINT_PITCH = 10;

/** The shapes of the scan, standing on the origin. */
const PIPS: Record<Allegiance, string> = {
  enemy: 'M-5.5-8H5.5L0 0Z',
  fort: 'M-4-8H4V0H-4Z',
  neutral:
    'M4.5-4.5A4.5 4.5 0 1 1-4.5-4.5 4.5 4.5 0 1 1 4.5-4.5M2.6-4.5A2.6 2.6 0 1 0-2.6-4.5 2.6 2.6 0 1 0 2.6-4.5',
};

export function drawTargets(frame: SightFrame): void {
  const { camera, readings } = frame;
  const { sightings, floating } = readings.periscope;
  const worthwhile = rankSightings(sightings, camera.heading);
  const [chosen, ...others] = worthwhile;
  for (const other of others) {
    drawPip(frame, other);
  }
  if (frame.display.namesEveryTarget && worthwhile.length > 0) {
    drawNames(frame, chosen, others);
  }
  drawFloating(frame, floating);
  if (worthwhile.length > 0) {
    drawCaption(frame, chosen);
    drawLead(frame, chosen);
    drawLock(frame, chosen);
  }
}

function topOf({ camera }: SightFrame, { kind, rangeMetres, altitudeMetres }: Sighting): number {
  const top =
    camera.horizon +
    ((camera.eyeMetres - altitudeMetres - TOP_SHARE * SIZES[kind].heightMetres) * camera.focal) /
      rangeMetres;
  return Math.max(130, Math.min(camera.horizon - 16, top));
}

function drawPip(frame: SightFrame, sighting: Sighting): void {
  const { context } = frame;
  const x = columnOf(frame.camera, sighting.bearing);
  const y = topOf(frame, sighting) - 8;
  const allegiance = allegianceOf(sighting.kind);
  const colours = {
    enemy: signalsOf(frame.display).hostile,
    fort: COLOURS.amber,
    neutral: ETCHING,
  };
  paintFigure(context, PIPS[allegiance], { x, y, fill: colours[allegiance], pen: HALO });
}

function drawNames(frame: SightFrame, chosen: Sighting, others: readonly Sighting[]): void {
  const { context, camera, t } = frame;
  const taken = [-0.5, 0.5].map((side) => columnOf(camera, chosen.bearing) + side * NAME_ROOM);
  for (const sighting of others) {
    const x = columnOf(camera, sighting.bearing);
    if (taken.every((column) => Math.abs(column - x) > NAME_ROOM)) {
      taken.push(x);
      const style = { x, y: topOf(frame, sighting) - 28, room: NAME_ROOM - 6, halo: HALO };
      write(context, t(`names:target.${sighting.kind}`), { ...style, colour: ETCHING });
    }
  }
}

function drawCaption(frame: SightFrame, sighting: Sighting): void {
  const { context, camera, t } = frame;
  const x = columnOf(camera, sighting.bearing);
  const y = topOf(frame, sighting) - 24;
  const caption = t(sighting.name === null ? 'target' : 'namedTarget', {
    ship: sighting.name,
    name: t(`names:target.${sighting.kind}`),
    metres: Math.round(sighting.rangeMetres / 10) * 10,
  });
  drawPip(frame, sighting);
  writeOnPlate(context, caption, { x, y: y - 14, size: 16, room: 320, colour: ETCHING });
  const note = { x, y: y - 37, size: 14, room: 260 };
  if (sighting.isCivilian) {
    writeOnPlate(context, t('holdFire'), { ...note, colour: COLOURS.blue });
    return;
  }
  if (sighting.burst) {
    const colour = sighting.burst === 'recharging' ? signalsOf(frame.display).good : COLOURS.amber;
    writeOnPlate(context, t(`burst.${sighting.burst}`), { ...note, colour });
  }
  drawHitPoints(frame, sighting, { x, y });
}

function drawHitPoints(
  { context, display }: SightFrame,
  { hitPoints, fullHitPoints }: Sighting,
  { x, y }: Point,
): void {
  const width = fullHitPoints * HIT_POINT_PITCH;
  const left = x - width / 2;
  fillBox(context, { x: left - 1, y: y - 1, width: width + 1, height: 6 }, shade(0.6));
  for (let point = 0; point < hitPoints; point++) {
    const cell = { x: left + point * HIT_POINT_PITCH, y, width: HIT_POINT_PITCH - 1, height: 4 };
    fillBox(context, cell, signalsOf(display).hostile);
  }
}
