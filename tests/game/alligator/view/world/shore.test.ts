import { Texture } from 'three';
import { expect, test } from 'vitest';
import { Director } from '../../../../../src/game/alligator/view/world/director';
import { Country } from '../../../../../src/game/alligator/view/world/land/country';
import { TIERS } from '../../../../../src/game/alligator/view/world/quality';
import { TOW } from '../../../../../src/game/alligator/view/world/tow';
import { trackAfterTow } from '../../../../../src/game/alligator/view/world/tugTrack';
import {
  bearingTo,
  distanceBetween,
  pointAt,
  seenFrom,
} from '../../../../../src/game/core/geometry';
import { launch } from '../../../../support/raids';

const BUFFER = { width: 584, height: 252 };
const NAMES = ['fortMonroe', 'oldPointComfortLight'];

test('from the first release point the fort and the light stand tall and clear of trees', async () => {
  const voyage = await launch('training-diver');
  const [boat] = voyage.state.boats;
  const country = new Country(voyage.setting);
  const landmarks = voyage.setting.landmarks.filter(({ id }) => NAMES.includes(id));
  for (const landmark of landmarks) {
    const sightLine = Array.from({ length: 50 }, (_, step) =>
      pointAt(boat, bearingTo(boat, landmark), (step / 50) * distanceBetween(boat, landmark)),
    );
    expect(sightLine.map((point) => country.coverAt(point))).not.toContain('wood');
  }
  const director = new Director(voyage, new Texture());
  const lookDegrees = bearingTo(boat, landmarks[0]) - boat.heading;
  const view = { camera: 'tower', lookDegrees, pitchDegrees: 0, zoom: 1, blend: 1, seconds: 0 };
  director.compose({ ...view, comfort: { isCalm: true } }, TIERS[0], BUFFER);
  const [fort, light] = NAMES.map((id) => director.silhouetteOf(`landmark ${id}`));
  expect(fort.width * BUFFER.width).toBeGreaterThan(60);
  expect(light.height * BUFFER.height).toBeGreaterThan(14);
});

test('the tug steams on from where she cast off, and stops clear of the route', async () => {
  const { setting, state } = await launch('training-diver');
  const track = trackAfterTow(setting);
  const steps = track.slice(1).map((place, second) => distanceBetween(place, track[second]));
  expect(distanceBetween(track[0], state.boats[0])).toBeCloseTo(TOW.aheadMetres);
  expect(Math.max(...steps)).toBeCloseTo(TOW.speed);
  expect(track.at(-1).speed).toBe(0);
  expect(Math.abs(seenFrom(state.boats[0], track.at(-1)).right)).toBeGreaterThan(50);
});
