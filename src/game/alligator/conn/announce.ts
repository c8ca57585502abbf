// What the men call out when something happens. Each line of bad news names its cause.
import { distanceBetween } from '../../core/geometry';
import type { HudMessage } from '../../store';
import type { BoatNews, VoyageEvent, WorldNews } from '../sim/events';
import { feetIn, type Words, yardsIn } from '../words';
import { replyTo } from './replies';
import { complaintOfAir, complaintOfToil, line, type Telling, whereIs, whoIs } from './telling';

/** Shot that falls farther off is not worth a word. */
const NEAR_MISS_METRES = 40;
const TOUCHING_METRES = 1;

const TONES = {
  helmTaken: 'plain',
  planDone: 'plain',
  lyingOff: 'good',
  waiting: 'plain',
  candleOut: 'danger',
  candleLit: 'good',
  limewaterSpent: 'caution',
  hoseUnder: 'plain',
  aground: 'danger',
  afloat: 'good',
  flooding: 'danger',
  boarders: 'danger',
  diverOut: 'plain',
  diverIn: 'good',
  hoseTaut: 'caution',
  netDropped: 'danger',
  clearToFire: 'good',
  wireEnding: 'caution',
  wireParted: 'danger',
  lostTrack: 'good',
} as const;

function ofFix({ landmarks, errorMetres }: BoatNews & { type: 'fix' }, words: Words): HudMessage {
  const [first, second] = landmarks.map(words.landmark);
  const values = { first, second, yards: Math.max(1, yardsIn(errorMetres)) };
  return line(second ? 'voyage:event.fix' : 'voyage:event.oneBearing', 'good', values, 'fix');
}

function ofCharge({ gapMetres, willBreach }: BoatNews & { type: 'chargePlaced' }): HudMessage {
  if (willBreach) {
    return line('voyage:event.placedWell', 'good');
  }
  return gapMetres === null
    ? line('voyage:event.placedNowhere', 'caution')
    : line('voyage:event.placedFar', 'caution', { feet: feetIn(gapMetres) });
}

function ofOurBoat(news: BoatNews, telling: Telling): HudMessage {
  const { voyage, readings, words } = telling;
  switch (news.type) {
    case 'obeyed':
      return replyTo(news, readings);
    case 'refused':
      return line(`voyage:refusal.${news.why}`, 'caution', undefined, 'refusal');
    case 'waypoint':
      return line('voyage:event.waypoint', 'plain', { number: news.leg + 1 }, 'waypoint');
    case 'fix':
      return ofFix(news, words);
    case 'air':
      return news.isWorse && news.air !== 'good'
        ? complaintOfAir(news.air, readings)
        : line(`voyage:air.${news.air === 'good' ? 'good' : 'better'}`, 'good', undefined, 'air');
    case 'fatigue':
      return complaintOfToil(news.level, readings);
    case 'bumped':
      return readings.target && readings.target.gapMetres < TOUCHING_METRES
        ? line('voyage:event.alongside', 'plain')
        : line('voyage:event.bumped', 'caution', { name: words.kind(news.by) });
    case 'harmed':
      return line(`voyage:harm.${harmOf(news.by)}`, 'danger', undefined, 'harm');
    case 'diverLost':
      return line(`voyage:diverLost.${news.by}`, 'danger');
    case 'chargePlaced':
      return ofCharge(news);
    case 'noticed':
      return line('voyage:event.noticed', 'caution', whoIs(news.force, telling), 'seen');
    case 'sighted':
      return line('voyage:event.sighted', 'danger', whoIs(news.force, telling), 'seen');
    case 'mark':
      return line('voyage:event.mark', 'good', {
        name: words.mark(voyage.setting.marks[news.index].id),
      });
    case 'lost':
      return line(`voyage:cause.${news.cause}`, 'danger');
    default:
      return line(`voyage:event.${news.type}`, TONES[news.type]);
  }
}

function harmOf(by: string): 'shot' | 'mine' | 'ownBlast' | 'collision' {
  return by === 'shot' || by === 'mine' || by === 'ownBlast' ? by : 'collision';
}

function ofWorld(news: WorldNews, telling: Telling): HudMessage | null {
  const { voyage, words } = telling;
  const { setting, state } = voyage;
  switch (news.type) {
    case 'gunfire':
      return line(`voyage:gunfire.${news.kind}`, 'danger', whoIs(news.force, telling), 'gunfire');
    case 'splash':
      return news.kind === 'cannon' && distanceBetween(news.at, state.boats[0]) < NEAR_MISS_METRES
        ? line('voyage:event.splash', 'caution', whereIs(news.at, telling), 'splash')
        : null;
    case 'blast':
      return line(`voyage:blast.${news.of}`, 'caution', whereIs(news.at, telling), 'blast');
    case 'missed':
      return line('voyage:event.missed', 'danger', {
        feet: feetIn(news.gapMetres),
        needed: feetIn(news.neededMetres),
      });
    case 'destroyed':
      return line(
        news.isTarget ? 'voyage:event.targetDestroyed' : 'voyage:event.destroyed',
        'good',
        {
          name: words.name(setting[news.what.list][news.what.index]),
        },
      );
    case 'escaped':
      return line('voyage:event.escaped', 'danger', whoIs(news.force, telling));
    case 'goalsMet':
      return line('voyage:event.goalsMet', 'good');
  }
}

/** Null for what nobody aboard would remark on. Of another boat only her attack and her loss are told. */
export function announce(event: VoyageEvent, telling: Telling): HudMessage | null {
  if (!('boat' in event)) {
    return ofWorld(event, telling);
  }
  if (event.boat === 0) {
    return ofOurBoat(event, telling);
  }
  const values = { number: event.boat + 1 };
  if (event.type === 'chargePlaced') {
    return line('voyage:event.consortPlaced', 'good', values);
  }
  return event.type === 'lost' ? line('voyage:event.consortLost', 'danger', values) : null;
}
