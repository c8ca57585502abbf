import { HOSE_KEEL_METRES, KEEL_METRES } from '../model/boat';
import {
  airOf,
  type AirSupply,
  candleOf,
  FATAL_STUPOR_SECONDS,
  FATIGUE_LIMITS,
  strengthOf,
  toil,
} from '../model/crew';
import type { Stroke } from './commands';
import { lose } from './harm';
import { keelMetresOf } from './hull';
import type { Aboard, Watch } from './setting';
import { TICK_SECONDS } from './time';

/** The hatch can stand open with the keel no more than this below its surface mark. */
const HATCH_MARGIN_METRES = 0.2;

const STROKES_A_MINUTE: Record<Stroke, number> = {
  astern: -18,
  rest: 0,
  easy: 15,
  steady: 21,
  hard: 30,
};

export function supplyOf({ state, boat }: Aboard): AirSupply {
  const keel = keelMetresOf(state, boat);
  if (boat.depth === 'surface' && keel < KEEL_METRES.surface + HATCH_MARGIN_METRES) {
    return 'hatch';
  }
  return boat.isHoseOut && keel <= HOSE_KEEL_METRES ? 'hose' : 'none';
}

export function row({ boat }: Watch): void {
  const pace = STROKES_A_MINUTE[boat.stroke] * Math.sqrt(strengthOf(boat.crew));
  boat.strokePhase += (pace / 60) * TICK_SECONDS;
}

export function breathe(watch: Watch, seconds: number): void {
  const { boat, tell } = watch;
  const { crew, stroke } = boat;
  const before = { ...crew };
  const work = stroke === 'astern' ? 'steady' : stroke;
  toil(crew, { work, supply: supplyOf(watch), divers: boat.diversLeft }, seconds);
  if (airOf(crew) !== airOf(before)) {
    tell({ type: 'air', air: airOf(crew), isWorse: crew.carbonDioxide > before.carbonDioxide });
  }
  for (const level of ['tired', 'spent'] as const) {
    if (before.fatigue < FATIGUE_LIMITS[level] && crew.fatigue >= FATIGUE_LIMITS[level]) {
      tell({ type: 'fatigue', level });
    }
  }
  const wasLit = candleOf(before) > 0;
  const isLit = candleOf(crew) > 0;
  if (isLit !== wasLit) {
    tell({ type: isLit ? 'candleLit' : 'candleOut' });
  }
  if (before.limewaterLitres > 0 && crew.limewaterLitres <= 0) {
    tell({ type: 'limewaterSpent' });
  }
  if (crew.stuporSeconds >= FATAL_STUPOR_SECONDS) {
    lose(watch, 'foulAir');
  }
}
