import { createDisplay } from '../../../../../src/game/subhunt/view/adjustDisplay';
import type { PanelFrame } from '../../../../../src/game/subhunt/view/panel/panel';

/** A sound boat under way at periscope depth. */
export function cruisingFrame(): PanelFrame {
  return {
    seconds: 0,
    pressed: new Set(),
    hovered: null,
    display: { ...createDisplay(), scanZoom: 1 },
    readings: {
      enemiesLeft: 7,
      elapsedSeconds: 204,
      fuel: 82,
      battery: 64,
      air: 100,
      exposure: 'exposed',
      noticeMetres: 900,
      pose: { x: 2900, y: 2100, heading: 47 },
      knots: 27,
      throttle: 5,
      isDieselRunning: true,
      isSupercharged: false,
      isCharging: true,
      rudder: 0.3,
      planes: 0,
      isLandAhead: false,
      depthMetres: 12,
      floorMetres: 130,
      crushMetres: 210,
      isAtPeriscopeDepth: true,
      periscope: {
        angle: 25,
        glass: 'clear',
        sightMetres: 2600,
        sightings: [],
        floating: [],
        lock: null,
      },
      launcher: {
        rack: 'homing',
        rounds: { dumb: 24, homing: 8, decoy: 4, stinger: 12, cruise: 2 },
        tube: 'homing',
        loadProgress: 1,
        status: 'ready',
      },
      damage: {
        secondsToRepair: {
          hull: 0,
          periscope: 0,
          propeller: 0,
          launcher: 0,
          scan: 0,
          sonar: 0,
          diesel: 0,
        },
        hullShare: 0,
        selected: 'hull',
        repairing: null,
      },
      sonar: { mode: 'active', isDamaged: false, contacts: [{ kind: 'ship', x: 3700, y: 1800 }] },
      scan: {
        glass: 'clear',
        isWorking: true,
        contacts: [{ kind: 'enemy', x: 3700, y: 1800, heading: 200, isInDistress: false }],
        hint: null,
      },
      missile: null,
    },
  };
}
