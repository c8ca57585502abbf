import type { Point } from '../../core/geometry';
import type {
  BuildingClass,
  Cause,
  DamageCategory,
  Harm,
  PowerupClass,
  Resource,
  SonarMode,
} from './kinds';
import type { ReinforcementPlan } from './level';
import type { VesselClass } from './vessels';
import type { Calibre, Thrown } from './vesselType';
import type { WeaponId } from './weapons';

export type Refusal =
  | 'dieselSubmerged'
  | 'dieselDamaged'
  | 'noFuel'
  | 'superchargerNeedsBoth'
  | 'sonarDamaged'
  | 'launcherDamaged'
  | 'tubeEmpty'
  | 'tubeLoading'
  | 'tubeFull'
  | 'rackEmpty'
  | 'noRounds'
  | 'launchSubmerged'
  | 'noMissileFlying'
  | 'nothingToRepair'
  | 'tooShallow'
  | 'noBattery';

export type Warning =
  | 'landAhead'
  | 'edgeOfChart'
  | 'mineAhead'
  | 'floorNear'
  | 'divingOnDiesel'
  | 'crushDepth'
  | 'hullCritical'
  | 'noLock'
  | 'fewRounds'
  | 'fewMissiles'
  | 'torpedoInWater'
  | 'ramming'
  | 'collisionCourse'
  | 'emergencyAscent';

/** Why one of the player's shots ended with no hit. */
export type Miss =
  'ahead' | 'astern' | 'wide' | 'outOfRange' | 'land' | 'shotDown' | 'emf' | 'dived' | 'airborne';

export type Blast = 'torpedo' | 'missile' | 'mine' | 'depthCharge';

/** What happened in a tick. Views, sounds and HUD text all come from these. */
export type GameEvent =
  // Aboard
  | { type: 'throttle'; notch: number }
  | { type: 'diesel'; running: boolean }
  | { type: 'supercharger'; running: boolean }
  | { type: 'sonar'; mode: SonarMode }
  | { type: 'ping' }
  | { type: 'diveOrdered'; metres: number }
  | { type: 'submerged' }
  | { type: 'atPeriscopeDepth' }
  | { type: 'refused'; reason: Refusal }
  | { type: 'warning'; warning: Warning }
  | { type: 'resourceLow'; resource: Resource; percent: number }
  | { type: 'boatHit'; harm: Harm; seconds: number }
  | { type: 'damaged'; category: DamageCategory; by: Harm | 'floatingObject' | 'flooding' }
  | { type: 'repair'; category: DamageCategory; stage: 'started' | 'stopped' | 'finished' }
  | { type: 'pickedUp'; powerup: Exclude<PowerupClass, 'mystery'> }
  | { type: 'mysteryWasMine' }
  | { type: 'stalled' }
  | { type: 'bearingHint'; bearing: number }
  | { type: 'godMode' }
  // The player's weapons
  | { type: 'rackSelected'; weapon: WeaponId; count: number }
  | { type: 'tube'; weapon: WeaponId; stage: 'loading' | 'loaded' | 'unloaded' }
  | { type: 'locked'; vessel: VesselClass }
  | { type: 'launched'; weapon: WeaponId }
  | { type: 'missed'; weapon: WeaponId; why: Miss }
  | { type: 'decoyTaken' }
  // Outside
  | { type: 'blast'; blast: Blast; at: Point; depth: number }
  | { type: 'vesselHit'; id: number; vessel: VesselClass; at: Point; isFatal: boolean }
  | { type: 'vesselAground'; id: number; vessel: VesselClass; at: Point }
  | { type: 'vesselSunk'; vessel: VesselClass; at: Point; leftSupplies: boolean }
  | { type: 'buildingHit'; building: BuildingClass; at: Point; isFatal: boolean }
  | { type: 'spotted'; by: VesselClass | 'pillbox'; at: Point }
  | { type: 'contactLost' }
  | { type: 'gunFired'; calibre: Calibre; at: Point }
  | { type: 'shellSplash'; calibre: Calibre; at: Point }
  | { type: 'depthChargeDropped'; at: Point }
  | { type: 'mineLaid'; at: Point }
  | { type: 'emfBurst'; at: Point }
  | { type: 'thrown' | 'thrownSplash'; thrown: Thrown; at: Point }
  | { type: 'creatureSurfaced' | 'creatureDived'; vessel: VesselClass; at: Point }
  | { type: 'distress'; vessel: VesselClass; at: Point }
  | { type: 'civilianTaken'; id: number; vessel: VesselClass; by: VesselClass; at: Point }
  | { type: 'civilianSunk'; vessel: VesselClass; mistakesLeft: number }
  | {
      type: 'reinforced';
      vessel: VesselClass;
      source: VesselClass;
      when: ReinforcementPlan['when'];
      at: Point;
    }
  | { type: 'reinforcementsStopped'; vessel: VesselClass }
  | { type: 'ended'; outcome: 'won' | 'lost'; cause: Cause };
