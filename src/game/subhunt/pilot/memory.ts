import { distanceBetween, type Point, pointAt } from '../../core/geometry';
import type { Readings, ScanContact } from '../sim/readings';

/** Two fixes this close are the same thing seen twice. */
const SAME_METRES = 10;

/** What an attentive player would keep in mind from the instruments. */
export class Memory {
  /** As the scan last showed them. */
  enemies: ScanContact[] = [];
  powerups: ScanContact[] = [];
  /** Seen through the periscope. */
  mines: Point[] = [];
  crates: Point[] = [];
  #shotsRunning: { targetId: number; damage: number; arrivesAt: number }[] = [];

  observe(readings: Readings): void {
    const { scan, pose, periscope, elapsedSeconds } = readings;
    if (scan.isWorking) {
      this.enemies = scan.contacts.filter(({ kind }) => kind === 'enemy');
      this.powerups = scan.contacts.filter(({ kind }) => kind === 'powerup');
      this.crates = this.crates.filter((crate) => isAmong(this.powerups, crate));
    }
    for (const { kind, bearing, rangeMetres } of periscope.floating) {
      const known = { mine: this.mines, ammo: this.crates }[kind as string];
      const point = pointAt(pose, bearing, rangeMetres);
      if (known && !isAmong(known, point)) {
        known.push(point);
      }
    }
    this.#shotsRunning = this.#shotsRunning.filter((shot) => shot.arrivesAt > elapsedSeconds);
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

function isAmong(points: readonly Point[], point: Point): boolean {
  return points.some((other) => distanceBetween(other, point) < SAME_METRES);
}
