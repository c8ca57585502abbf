// The HUD line for each event. What makes a sound with news in it has a line too.
import { formatBearing } from '../../core/figures';
import { bearingTo, distanceBetween, type Point } from '../../core/geometry';
import type { HudMessage } from '../../store';
import { THROTTLE } from '../sim/boatSpec';
import type { GameEvent } from '../sim/events';
import { hullPercentOf, type Readings } from '../sim/readings';
import { VESSELS } from '../sim/vessels';

type Line = (key: HudMessage['key'], values?: HudMessage['values']) => HudMessage;

const plain: Line = (key, values) => ({ key, values, tone: 'plain' });
const good: Line = (key, values) => ({ key, values, tone: 'good' });
const caution: Line = (key, values) => ({ key, values, tone: 'caution' });
const danger: Line = (key, values) => ({ key, values, tone: 'danger' });

/** A line with a topic takes the place of the last one on that topic. */
function about(topic: string, message: HudMessage): HudMessage {
  return { ...message, topic };
}

/** A monster that surfaces further off is no news. */
const NEAR_METRES = 900;

function bearingOf(point: Point, { pose }: Readings): string {
  return formatBearing(bearingTo(pose, point));
}

export function openingLines({ isDieselRunning }: Readings): HudMessage[] {
  return isDieselRunning ? [plain('opening')] : [plain('opening'), plain('openingQuietly')];
}

export function announce(event: GameEvent, readings: Readings): HudMessage | null {
  switch (event.type) {
    case 'throttle':
      return about('throttle', plain(`throttle.${THROTTLE[event.notch].name}`));
    case 'diesel':
      return about('diesel', plain(event.running ? 'diesel.on' : 'diesel.off'));
    case 'supercharger':
      return about('supercharger', plain(event.running ? 'supercharger.on' : 'supercharger.off'));
    case 'sonar':
      return about('sonar', (event.mode === 'active' ? caution : plain)(`sonar.${event.mode}`));
    case 'diveOrdered':
      return about('depth', plain('diving', { metres: event.metres }));
    case 'submerged':
      return plain('submerged');
    case 'atPeriscopeDepth':
      return about('depth', plain('atPeriscopeDepth'));
    case 'refused':
      return caution(`refused.${event.reason}`);
    case 'warning':
      return danger(`warning.${event.warning}`);
    case 'resourceLow':
      return event.percent === 0
        ? danger(`exhausted.${event.resource}`)
        : caution(`low.${event.resource}`, { percent: event.percent });
    case 'boatHit':
      return about(event.harm, danger(`harm.${event.harm}`, { percent: hullPercentOf(readings) }));
    case 'damaged':
      return danger(event.by === 'flooding' ? 'dieselFlooded' : `damaged.${event.category}`);
    case 'repair':
      return (event.stage === 'finished' ? good : plain)(`repair.${event.stage}`, {
        category: event.category,
      });
    case 'pickedUp':
      return good(`pickedUp.${event.powerup}`);
    case 'godMode':
      return good('godMode');
    case 'mysteryWasMine':
      return danger('mysteryWasMine');
    case 'rackSelected':
      return about('rack', plain('rack', { weapon: event.weapon, count: event.count }));
    case 'tube':
      return event.stage === 'loading' ? null : about('tube', plain(event.stage));
    case 'locked':
      return about('lock', good('locked', { target: event.vessel }));
    case 'launched':
      return (event.weapon === 'cruise' ? good : plain)(`launched.${event.weapon}`);
    case 'missed':
      return caution(`missed.${event.why}`);
    case 'decoyTaken':
      return good('decoyTaken');
    case 'vesselHit':
      if (!VESSELS[event.vessel].isEnemy) {
        return null;
      }
      return event.isFatal
        ? good(readings.enemiesLeft > 0 ? 'destroyedWithMore' : 'destroyed', {
            target: event.vessel,
            count: readings.enemiesLeft,
          })
        : good('hit', { target: event.vessel });
    case 'vesselAground':
      return good('aground', { target: event.vessel });
    case 'vesselSunk':
      return event.leftSupplies && readings.enemiesLeft > 0 ? plain('flotsam') : null;
    case 'buildingHit':
      return good(event.isFatal ? 'destroyed' : 'hit', { target: event.building });
    case 'spotted':
      return about(
        'exposure',
        danger('spotted', {
          target: event.by,
          bearing: bearingOf(event.at, readings),
        }),
      );
    case 'contactLost':
      return about('exposure', good('contactLost'));
    case 'depthChargeDropped':
      return danger('depthCharges');
    case 'mineLaid':
      return caution('mineLaid');
    case 'emfBurst':
      return about('burst', caution('emfBurst', { bearing: bearingOf(event.at, readings) }));
    case 'stalled':
      return danger('stalled');
    case 'thrown':
      return about('thrown', danger(`thrown.${event.thrown}`));
    case 'creatureSurfaced':
      return VESSELS[event.vessel].isEnemy && distanceBetween(readings.pose, event.at) < NEAR_METRES
        ? about(
            'surfaced',
            caution('surfaced', { target: event.vessel, bearing: bearingOf(event.at, readings) }),
          )
        : null;
    case 'distress':
      return about(
        'distress',
        caution(VESSELS[event.vessel].kind === 'creature' ? 'hunted' : 'distress', {
          target: event.vessel,
          bearing: bearingOf(event.at, readings),
        }),
      );
    case 'civilianTaken':
      return danger('civilianTaken', { target: event.vessel });
    case 'civilianSunk':
      return danger(event.mistakesLeft === 0 ? 'lastMistake' : 'civilianSunk', {
        target: event.vessel,
      });
    case 'reinforced':
      return caution(`reinforced.${event.when}`, {
        target: event.vessel,
        source: event.source,
        bearing: bearingOf(event.at, readings),
      });
    case 'reinforcementsStopped':
      return about('reinforcements', good('reinforcementsStopped'));
    case 'bearingHint':
      return about('hint', plain('bearingHint', { bearing: formatBearing(event.bearing) }));
    case 'ended':
      return event.outcome === 'won' ? good('won') : danger('lost');
    case 'gunFired':
      return about('guns', caution('gunfire'));
    case 'blast':
      return event.blast === 'mine' ? plain('mineBlast') : null;
    case 'ping':
    case 'shellSplash':
    case 'thrownSplash':
    case 'creatureDived':
      return null;
  }
}
