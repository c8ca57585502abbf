import type { Assembly, Placement } from './assembly';
import { block } from './deckhouse';
import { type Pair, type Point, SIDES, spread } from './model';
import { CANVAS, DARK_GREY, GLASS, GREY, GUNMETAL, PALE_GREY, RED, SOOT } from './paints';

interface Mount extends Placement {
  barrels: number;
}

function barrelRow(
  mount: Assembly,
  options: Mount & { spacing: number; length: number; radius: number },
): void {
  const { barrels, spacing, length, radius } = options;
  const cradle = mount.placed(options);
  const half = ((barrels - 1) * spacing) / 2;
  spread(-half, half, barrels).forEach((z, index) => {
    // Unequal elevations let the barrels be counted from abeam.
    const gun = cradle.placed({ at: [0, 0, z], pitch: index * 4 });
    const from: Point = [0, 0, 0];
    gun.ball({ radius: radius * 2.2, scale: [1.9, 1, 1], paint: CANVAS });
    gun.rod({ from, to: [length * 0.42, 0, 0], radius: radius * 1.35, paint: GREY });
    gun.rod({ from, to: [length, 0, 0], radius, tipRadius: radius * 0.75, paint: DARK_GREY });
    gun.rod({ from: [length * 0.94, 0, 0], to: [length * 1.01, 0, 0], radius, paint: SOOT });
  });
}

export function lightGun(ship: Assembly, options: Mount): void {
  const mount = ship.placed(options);
  const profile: Pair[] = [
    [1.45, 0.5],
    [1.45, 1.1],
    [1.33, 1.7],
    [1.05, 2.15],
    [0.6, 2.42],
    [0, 2.5],
  ];
  mount.rod({ from: [0, -0.4, 0], to: [0, 0.5, 0], radius: 1.25, paint: GUNMETAL });
  mount.lathe({ profile, scale: [1.15, 1, 1], paint: PALE_GREY });
  mount.ring({
    at: [0, 0.6, 0],
    roll: 90,
    radius: 1.45,
    thickness: 0.16,
    scale: [1.15, 1, 1],
    paint: GREY,
  });
  mount.box({ at: [0.45, 1.6, 0], size: [0.6, 0.25, 2.5], paint: GLASS });
  mount.box({ at: [-0.3, 0.8, 0], size: [0.7, 0.9, 2.9], paint: GREY });
  const { barrels } = options;
  barrelRow(mount, {
    at: [1.3, 1.5, 0],
    pitch: 16,
    barrels,
    spacing: 0.7,
    length: 3.6,
    radius: 0.11,
  });
}

export function mediumTurret(ship: Assembly, options: Mount): void {
  const mount = ship.placed(options);
  const house = { along: [-3, 2.8], width: 4.8, chamfer: [0.45, 0.4], paint: PALE_GREY } as const;
  mount.rod({ from: [0, -1, 0], to: [0, 0.6, 0], radius: 2.1, paint: GUNMETAL });
  block(mount, { ...house, up: [0.6, 2.5], slope: { front: 0.6, side: 0.15, aft: 0.1 } });
  const slope = { front: 1.3, side: 0.7, aft: 0.6 };
  block(mount, { ...house, along: [-2.9, 2.2], width: 4.5, up: [2.5, 3.4], slope });
  mount.box({ at: [-1, 0.9, 0], size: [0.8, 1.4, 4.8], paint: GREY });
  mount.box({ at: [0.7, 1.9, 0], size: [0.7, 0.3, 4.7], paint: GLASS });
  mount.ball({ at: [-1.2, 3.4, 0.7], radius: 0.5, paint: GREY });
  const { barrels } = options;
  barrelRow(mount, { at: [2.2, 2, 0], pitch: 9, barrels, spacing: 1.4, length: 6.4, radius: 0.2 });
}

export function heavyTurret(ship: Assembly, options: Mount): void {
  const mount = ship.placed(options);
  const paint = { ...GREY, colour: '#858d93' };
  const house = { width: 13, chamfer: [0.35, 0.45], paint } as const;
  mount.rod({ from: [0, -7, 0], to: [0, 1, 0], radius: 5.7, paint: GREY });
  for (const y of [-1.8, 0.3]) {
    mount.ring({ at: [0, y, 0], roll: 90, radius: 5.7, thickness: 0.5, paint: DARK_GREY });
  }
  block(mount, {
    ...house,
    along: [-9, 6.5],
    up: [1, 4],
    slope: { front: 1.4, side: 0.4, aft: 0 },
  });
  const slope = { front: 2.6, side: 1.4, aft: 1 };
  block(mount, { ...house, along: [-9, 5.1], width: 12.2, up: [4, 5.3], slope });
  mount.rod({ from: [-5.5, 4, -7.8], to: [-5.5, 4, 7.8], radius: 0.75, paint: DARK_GREY });
  mount.box({ at: [-3, 5.3, 2], size: [1.6, 0.7, 1.2], paint: DARK_GREY });
  for (const x of [-2.5, 1]) {
    mount.box({ at: [x, 1.8, 0], size: [1.3, 1, 13.2], paint: DARK_GREY });
  }
  const { barrels } = options;
  barrelRow(mount, { at: [5.4, 3, 0], pitch: 4, barrels, spacing: 3, length: 17, radius: 0.56 });
}

export function torpedoTubes(ship: Assembly, options: Placement & { tubes: number }): void {
  const mount = ship.placed(options);
  mount.rod({ from: [0, -0.3, 0], to: [0, 0.8, 0], radius: 0.8, paint: GUNMETAL });
  const half = (options.tubes - 1) * 0.42;
  for (const z of spread(-half, half, options.tubes)) {
    const tube = mount.placed({ at: [0, 1.2, z], pitch: 4 });
    tube.rod({ from: [-3.4, 0, 0], to: [3.4, 0, 0], radius: 0.4, paint: PALE_GREY });
    tube.ball({ at: [3.4, 0, 0], radius: 0.35, scale: [1.9, 1, 1], paint: RED });
    for (const x of spread(-3.4, 3, 5)) {
      tube.rod({ from: [x, 0, 0], to: [x + 0.22, 0, 0], radius: 0.47, paint: GUNMETAL });
    }
  }
}

/** Two tiers of drums on rails that slope down to the stern. */
export function depthChargeRack(ship: Assembly, placement: Placement): void {
  const rack = ship.placed({ ...placement, pitch: 5 });
  for (const y of [0.7, 1.65]) {
    for (const x of spread(-2.4, 2.4, 6)) {
      rack.rod({ from: [x, y, -0.5], to: [x, y, 0.5], radius: 0.43, paint: GUNMETAL });
      rack.rod({ from: [x, y, -0.56], to: [x, y, 0.56], radius: 0.16, paint: CANVAS });
    }
  }
  for (const side of SIDES) {
    for (const y of [0.2, 1.18, 2.15]) {
      rack.box({ at: [0, y, side * 0.6], size: [6, 0.12, 0.1], paint: PALE_GREY });
    }
    for (const x of spread(-2.9, 2.9, 4)) {
      rack.box({ at: [x, -0.4, side * 0.6], size: [0.14, 2.6, 0.1], paint: PALE_GREY });
    }
  }
}
