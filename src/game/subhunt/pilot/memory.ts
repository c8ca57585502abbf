import { distanceBetween, type Point, pointAt } from '../../core/geometry';
import type { Readings, ScanContact, Sighting } from '../sim/readings';
import { type VesselClass, VESSELS } from '../sim/vessels';
import { isWithinBerth } from './navigator';

/** Two fixes this close are the same thing seen twice. */
const SAME_METRES = 10;

/** After this long, whatever moves is no longer where it was seen. */
const FRESH_SECONDS = 4;
/** A moored ship moves less between two glances at the scan. */
const STILL_METRES = 0.001;
const BYSTANDER_SECONDS = 12;
const AIRPLANE_SECONDS = 90;

export type VesselSighting = Sighting & { kind: VesselClass };

export interface Fix extends Point {
  id: number;
  vessel: VesselClass;
  seenAt: number;
  /** Metres a second, east and south. */
  velocity: Point;
  /** When it was seen to fire its EMF burst. */
  burstAt: number;
  burst: Sighting['burst'];
}

export function vesselsIn({ periscope }: Readings): VesselSighting[] {
  return periscope.sightings.filter((each): each is VesselSighting => each.kind in VESSELS);
}

/** What an attentive player would keep in mind from the instruments. */
export class Memory {
  /** As the scan last showed them. */
  enemies: ScanContact[] = [];
  neutrals: ScanContact[] = [];
  powerups: ScanContact[] = [];
  /** Seen through the periscope. */
  mines: Point[] = [];
  crates: Point[] = [];
  decoyRunsUntil = 0;
  readonly #fixes = new Map<number, Fix>();
  #now = 0;
  #shotsRunning: { targetId: number; damage: number; arrivesAt: number }[] = [];

  observe(readings: Readings): void {
    const { scan, pose, periscope, elapsedSeconds } = readings;
    this.#now = elapsedSeconds;
    if (scan.isWorking) {
      this.enemies = scan.contacts.filter(({ kind }) => kind === 'enemy');
      const neutrals = scan.contacts.filter(({ kind }) => kind === 'neutral');
      const moored = neutrals.filter((ship) => isAmong(this.neutrals, ship, STILL_METRES));
      this.neutrals = neutrals;
      // The navigator gives a civilian a berth, and would circle for ever round what lies within it.
      this.powerups = scan.contacts.filter(
        (contact) => contact.kind === 'powerup' && !isWithinBerth(moored, contact),
      );
      this.crates = this.crates.filter((crate) => isAmong(this.powerups, crate));
    }
    for (const { kind, bearing, rangeMetres } of periscope.floating) {
      const known = kind === 'mine' ? this.mines : this.crates;
      const point = pointAt(pose, bearing, rangeMetres);
      if ((kind === 'mine' || kind === 'ammo') && !isAmong(known, point)) {
        known.push(point);
      }
    }
    for (const sighting of vesselsIn(readings)) {
      this.#note(sighting, pointAt(pose, sighting.bearing, sighting.rangeMetres));
    }
    this.#shotsRunning = this.#shotsRunning.filter((shot) => shot.arrivesAt > elapsedSeconds);
  }

  #note({ id, kind, burst }: VesselSighting, at: Point): void {
    const last = this.#fixes.get(id);
    const seconds = last ? this.#now - last.seenAt : Infinity;
    const from = last ?? at;
    this.#fixes.set(id, {
      x: at.x,
      y: at.y,
      id,
      vessel: kind,
      seenAt: this.#now,
      velocity: { x: (at.x - from.x) / seconds, y: (at.y - from.y) / seconds },
      burstAt:
        last?.burst === 'charged' && burst !== 'charged' ? this.#now : (last?.burstAt ?? -Infinity),
      burst,
    });
  }

  fixOf(id: number): Fix | undefined {
    return this.#fixes.get(id);
  }

  /** It looked where the thing should be, and nothing was there. */
  forget({ id }: Fix): void {
    this.#fixes.delete(id);
  }

  /** Enemies that it has seen and that the scan does not show. */
  hiddenEnemies(): Fix[] {
    return [...this.#fixes.values()].filter(({ vessel, seenAt }) => {
      const { isEnemy, showsOnScan, kind } = VESSELS[vessel];
      return isEnemy && !showsOnScan && (kind === 'fixture' || this.#now - seenAt < FRESH_SECONDS);
    });
  }

  hasSeenAirplane(): boolean {
    return [...this.#fixes.values()].some(
      ({ vessel, seenAt }) => vessel === 'airplane' && this.#now - seenAt < AIRPLANE_SECONDS,
    );
  }

  /** Civilians and animals lately seen, moved on to where they should be now. */
  bystanders(): Fix[] {
    return [...this.#fixes.values()]
      .filter(
        ({ vessel, seenAt }) => !VESSELS[vessel].isEnemy && this.#now - seenAt < BYSTANDER_SECONDS,
      )
      .map((fix) => ({ ...fix, ...reckon(fix, this.#now - fix.seenAt) }));
  }

  noteShot(targetId: number, damage: number, arrivesAt: number): void {
    this.#shotsRunning.push({ targetId, damage, arrivesAt });
  }

  /** The damage already on its way to a target. */
  damageComing(targetId: number): number {
    return this.#shotsRunning
      .filter((shot) => shot.targetId === targetId)
      .reduce((sum, shot) => sum + shot.damage, 0);
  }
}

export function reckon({ x, y, velocity }: Fix, seconds: number): Point {
  return { x: x + velocity.x * seconds, y: y + velocity.y * seconds };
}

export function isAmong(points: readonly Point[], point: Point, metres = SAME_METRES): boolean {
  return points.some((other) => distanceBetween(other, point) < metres);
}
