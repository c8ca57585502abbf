// The forts and lights of the chart. They are drawn larger with distance, as a chart draws them,
// so that a bearing can be taken on one from two miles off.
import { Box3, Group, Vector3 } from 'three';
import { distanceBetween, nearestOnLine, pointAt } from '../../../../core/geometry';
import { clamp } from '../../../../core/maths';
import { elevationAt } from '../../../chart/depth';
import type { Landmark } from '../../../chart/landmarks';
import type { Setting } from '../../../sim/setting';
import { buildLandmark, buildShipHouse, type Model } from '../../models';
import { showLanterns } from '../effects/lanterns';
import { isInSight, mirrored, type Part, type Stage, vectorOf, yawOf } from '../frame';
import { seaward } from './country';

/** A landmark is true to scale within `fromMetres`. Beyond, its height grows with a power of its range. */
const ENLARGING = { fromMetres: 220, toMetres: 3500, power: 0.72 };
/** It widens as it grows, but to no more than this, and never up to a neighbour. */
const WIDENING = { mostMetres: 330, clearMetres: 30 };
/** Stretched upwards by more than this, a fort would look like a castle. */
const MOST_STRETCH = 2.9;
const FACING_METRES = 250;
const SIZE_METRES = 400;
const LIGHT_SIZES = { lighthouse: 2.4, other: 1 };
/** A bridge that the mission has as an obstruction this near is that same bridge. */
const SAME_BRIDGE_METRES = 400;
/** The navy yard's ship houses stand in a row beside its dry dock. */
const SHIP_HOUSE_METRES = [110, 170];

function enlargementAt(metres: number): number {
  const { fromMetres, toMetres, power } = ENLARGING;
  return (clamp(metres, fromMetres, toMetres) / fromMetres) ** power;
}

function mostWideningOf({ landmarks }: Setting, landmark: Landmark, model: Model): number {
  const size = new Box3().setFromObject(model.root).getSize(new Vector3());
  const rooms = landmarks
    .filter((other) => other !== landmark)
    .map((other) => distanceBetween(landmark, other) - WIDENING.clearMetres);
  return Math.max(1, Math.min(WIDENING.mostMetres, ...rooms) / Math.max(size.x, size.z));
}

function isObstruction({ obstructions }: Setting, landmark: Landmark): boolean {
  return obstructions.some(
    ({ kind, from, to }) =>
      kind === landmark.kind &&
      distanceBetween(landmark, nearestOnLine(landmark, from, to)) < SAME_BRIDGE_METRES,
  );
}

export function createLandmarks(stage: Stage): Part {
  const { setting, wardrobe } = stage;
  const { chart } = setting;
  const standing: { model: Model; kind: Landmark['kind']; mostWidening: number }[] = [];
  for (const landmark of setting.landmarks.filter((one) => !isObstruction(setting, one))) {
    const facing = seaward(chart, landmark, FACING_METRES);
    const stand = (model: Model | null, metresAside: number) => {
      if (!model) {
        return;
      }
      const mostWidening = mostWideningOf(setting, landmark, model);
      if (metresAside === 0) {
        stage.silhouettes.add(`landmark ${landmark.id}`, model.root);
      }
      const at = pointAt(landmark, facing + 90, metresAside);
      model.root.position.copy(
        vectorOf(at, Math.max(chart.highWaterMetres, elevationAt(chart, at))),
      );
      model.root.rotation.y = yawOf(landmark.kind === 'bridge' ? facing + 90 : facing);
      mirrored(model.root);
      standing.push({ model: wardrobe.dress(model), kind: landmark.kind, mostWidening });
    };
    stand(buildLandmark(landmark.id), 0);
    if (landmark.kind === 'dryDock') {
      for (const metres of SHIP_HOUSE_METRES) {
        stand(buildShipHouse(), metres);
      }
    }
  }
  const root = new Group();
  for (const { model } of standing) {
    root.add(model.root);
  }
  return {
    root,
    update(frame) {
      for (const { model, kind, mostWidening } of standing) {
        const { position, scale } = model.root;
        const isLighthouse = kind === 'lighthouse';
        // The spyglass needs less help, and would not hold the whole of it.
        const growth = enlargementAt(frame.eye.distanceTo(position) / Math.sqrt(frame.view.zoom));
        const width = Math.min(growth, mostWidening);
        const height = Math.min(growth, MOST_STRETCH * width);
        scale.set(width, height, width);
        model.root.visible = isInSight(frame, position, SIZE_METRES);
        if (model.root.visible) {
          showLanterns(stage, frame, model, LIGHT_SIZES[isLighthouse ? 'lighthouse' : 'other']);
        }
      }
    },
  };
}
