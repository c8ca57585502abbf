// Under water: schools of fish, a shark that passes now and then, and shafts of sunlight.
import { Group, Mesh, type Object3D, Vector3 } from 'three';
import { lerp } from '../../../../core/maths';
import { elevationAt } from '../../../chart/depth';
import { scatter } from '../../../scatter';
import { buildFish, buildShark } from '../../models';
import { type Frame, type Part, pointUnder, type Stage, vectorOf, yawOf } from '../frame';
import { isRiver } from '../land/country';
import { merged } from '../land/merge';
import { type Plot, plotsIn, squaresWithin } from '../land/patches';

/** Each square of the bed has a school, which swims round a spot in it. */
const SCHOOL = { fish: 14, squareMetres: 22, rangeMetres: 16, radius: 5, speed: 0.6, most: 6 };
const SHARK = { everySeconds: 70, speed: 1.5, passesMetres: 14, runMetres: 70, leastDepth: 3.5 };
const SHY_METRES = 5;
const LEAST_DEPTH_METRES = 1.5;
const SHAFT = { squareMetres: 7, rangeMetres: 15, length: 9, radius: 0.9, opacity: 0.2 };

function schoolMesh({ wardrobe }: Stage): Mesh {
  const { geometry, material } = buildFish().root;
  const copies = Array.from({ length: SCHOOL.fish }, (_, fish) => ({
    geometry,
    position: new Vector3(scatter(fish, 1), 0.6 * scatter(fish, 2), 2 * scatter(fish, 3))
      .subScalar(0.5)
      .multiplyScalar(1.8),
    yaw: 0.4 * (scatter(fish, 4) - 0.5),
    scale: 0.6 + 0.6 * scatter(fish, 5),
  }));
  return new Mesh(merged(copies), wardrobe.materialFor(material));
}

function plotsNear({ eye }: Frame, grid: { rangeMetres: number; squareMetres: number }): Plot[] {
  const squares = squaresWithin(eye, grid.rangeMetres, grid.squareMetres);
  return squares.flatMap((square) => plotsIn(square, 1));
}

export function createLife(stage: Stage): Part {
  const { setting, state, sprites, wardrobe } = stage;
  const school = schoolMesh(stage);
  const schools = Array.from({ length: SCHOOL.most }, () => school.clone());
  const shark = wardrobe.dress(buildShark());
  const passing = { count: -1, centre: new Vector3(), yaw: 0 };
  const root = new Group().add(...schools, shark.root);

  const keepInWater = (swimmer: Object3D, shareOfDepth: number, leastDepth: number) => {
    const bed = elevationAt(setting.chart, pointUnder(swimmer.position));
    swimmer.position.y = lerp(bed, state.tideMetres, shareOfDepth);
    swimmer.visible = state.tideMetres - bed > leastDepth;
  };

  const swimSchools = (frame: Frame) => {
    const plots = plotsNear(frame, SCHOOL);
    for (const [index, fish] of schools.entries()) {
      const plot = plots.at(index);
      fish.visible = false;
      if (!plot) {
        continue;
      }
      const angle = (frame.view.seconds * SCHOOL.speed) / SCHOOL.radius + 9 * plot.luck(1);
      fish.position.setFromCylindricalCoords(SCHOOL.radius, angle, 0).add(vectorOf(plot, 0));
      fish.rotation.y = angle - Math.PI / 2 + 0.08 * Math.sin(frame.view.seconds * 2.5 + angle);
      // They shy away from the eye, or one would fill the picture.
      const away = fish.position.clone().sub(frame.eye).setY(0);
      fish.position.copy(frame.eye).add(away.setLength(Math.hypot(away.length(), SHY_METRES)));
      keepInWater(fish, 0.15 + 0.5 * plot.luck(2), LEAST_DEPTH_METRES);
    }
  };

  const swimShark = ({ view, eye, poses }: Frame) => {
    const count = Math.floor(view.seconds / SHARK.everySeconds);
    if (count !== passing.count) {
      const [boat] = poses.boats;
      const yaw = yawOf((boat.diver ?? boat).heading);
      passing.count = count;
      passing.yaw = yaw + Math.PI / 2 + scatter(count, 1) - 0.5;
      passing.centre.setFromCylindricalCoords(-SHARK.passesMetres, yaw, 0).add(eye);
    }
    const swum = (view.seconds % SHARK.everySeconds) * SHARK.speed - SHARK.runMetres / 2;
    shark.root.position.copy(passing.centre);
    shark.root.rotation.y = passing.yaw;
    shark.root.translateZ(-swum);
    shark.animate(view);
    keepInWater(shark.root, 0.35, isRiver(setting.chart) ? Infinity : SHARK.leastDepth);
  };

  const showShafts = (frame: Frame) => {
    const { light, view, eye } = frame;
    const slant = light.keyDirection.clone().setY(2).setLength(SHAFT.length);
    for (const plot of plotsNear(frame, SHAFT)) {
      const top = vectorOf(plot, state.tideMetres);
      const metres = Math.hypot(top.x - eye.x, top.z - eye.z);
      const shimmer = 0.6 + 0.4 * Math.sin(view.seconds * 0.7 + 9 * plot.luck(1));
      const fade = Math.min(1, metres / 3 - 1, 3 - (3 * metres) / SHAFT.rangeMetres);
      const opacity = SHAFT.opacity * shimmer * fade * light.glitter.g * light.daylight;
      if (opacity <= 0) {
        continue;
      }
      const look = { radius: SHAFT.radius * (0.5 + plot.luck(2)), colour: light.horizon, opacity };
      sprites.streak(top.clone().sub(slant), top.addScaledVector(slant, 0.7), look);
    }
  };

  return {
    root,
    update(frame) {
      root.visible = frame.isUnder;
      if (!frame.isUnder) {
        return;
      }
      swimSchools(frame);
      swimShark(frame);
      showShafts(frame);
    },
  };
}
