import { expect, test } from 'vitest';
import { scenario } from '../../../support/scenario';

const SCENE =
  'ship{ class=destroyer; location=(80,80); state=parked; } mine{ location=(40,70); } powerup{ class=air; location=(40,90); }';
const kinds = (contacts) => contacts.map(({ kind }) => kind);

test('passive sonar shows ships, active sonar objects too, and off nothing', async () => {
  const game = await scenario(SCENE);
  const heard = ['sonarPassive', 'sonarActive', 'sonarOff'].map((order) =>
    kinds(game.order(order).read().sonar.contacts),
  );
  expect(heard).toEqual([['ship'], ['ship', 'mine', 'powerup'], []]);
});

test('only active sonar pings', async () => {
  const game = await scenario();
  expect(game.wait(7).events('ping')).toHaveLength(0);
  expect(game.order('sonarActive').wait(6).events('ping')).toHaveLength(2);
});

test('under water the scan and the periscope show nothing, and the sonar still does', async () => {
  const game = await scenario(SCENE);
  expect(kinds(game.read().scan.contacts)).toEqual(['powerup', 'enemy', 'enemy']);
  const { scan, periscope, sonar } = game.order('dive').wait(3).read();
  expect([scan.isWorking, scan.contacts, periscope.sightings, kinds(sonar.contacts)]).toEqual([
    false,
    [],
    [],
    ['ship'],
  ]);
});

test('the scan leaves out a class that the vessel table hides', async () => {
  const { scan, periscope } = (await scenario(SCENE.replace('destroyer', 'jetski'))).read();
  expect([kinds(scan.contacts), kinds(periscope.sightings)]).toEqual([
    ['powerup', 'enemy'],
    ['jetski'],
  ]);
});

test('the periscope shows nothing behind it or behind land', async () => {
  expect((await scenario(SCENE)).point(270).read().periscope.sightings).toEqual([]);
  const hidden = await scenario('ship{ class=destroyer; location=(170,40); state=parked; }', {
    boat: 'location=(140,40); vector=east;',
  });
  expect(hidden.read().periscope.sightings).toEqual([]);
});
