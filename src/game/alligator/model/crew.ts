// Air and fatigue, as the desk forecasts them and the voyage suffers them.
import { clamp } from '../../core/maths';
import { SECONDS_PER_MINUTE } from '../chart/clock';
import { type Effort, ROWERS } from './boat';

export interface Crew {
  /** From 0 for fresh men to 1 for spent ones. */
  fatigue: number;
  /** Shares of the air in the boat. */
  carbonDioxide: number;
  oxygen: number;
  /** Litres of carbon dioxide that the limewater can still take. */
  limewaterLitres: number;
  /** How long the air has been foul. */
  stuporSeconds: number;
}

type Work = Effort | 'rest';
export type AirSupply = 'hatch' | 'hose' | 'none';

const FRESH_AIR = { carbonDioxide: 0.0003, oxygen: 0.209 };
const FREE_AIR_LITRES = 14_000;
/** The master and three hands who do not row. Each diver is one more. */
const IDLE_MEN = 3;
/** Of one man: 1, 2.25, 3.5 and 7 MET. */
const OXYGEN_LITRES_A_MINUTE: Record<Work, number> = {
  rest: 0.25,
  easy: 0.55,
  steady: 0.86,
  hard: 1.72,
};
const CARBON_DIOXIDE_PER_OXYGEN = 0.85;
const FRESH_LITRES_A_MINUTE: Record<AirSupply, number> = { hatch: 4000, hose: 1100, none: 0 };

/** A tank of 300 litres; saturated limewater binds half its volume of the gas. */
const LIMEWATER_LITRES = 150;
/** The air that is pumped through it while she is sealed. */
const PURIFIER_LITRES_A_MINUTE = 150;

/** Work tires by this much a minute; rest restores. */
const FATIGUE_A_MINUTE: Record<Work, number> = {
  rest: -1 / 30,
  easy: -1 / 150,
  steady: 1 / 170,
  hard: 1 / 22,
};

/** The share of carbon dioxide at which each state of the air begins. */
export const AIR_LIMITS = { close: 0.02, bad: 0.035, foul: 0.05 };
export type Air = 'good' | keyof typeof AIR_LIMITS;

/** After this long in foul air nobody can work the pumps. */
export const FATAL_STUPOR_SECONDS = 12 * SECONDS_PER_MINUTE;

export const FATIGUE_LIMITS = { tired: 0.5, spent: 0.85 };

/** The candle dims from the first share of oxygen, and is out at the second. */
const CANDLE_OXYGEN = { dims: 0.195, out: 0.16 };

export function freshCrew(): Crew {
  return { fatigue: 0, ...FRESH_AIR, limewaterLitres: LIMEWATER_LITRES, stuporSeconds: 0 };
}

export interface Labour {
  work: Work;
  supply: AirSupply;
  divers: number;
}

/** Changes `crew` in place. A step should be under a minute. */
export function toil(crew: Crew, { work, supply, divers }: Labour, seconds: number): void {
  const minutes = seconds / SECONDS_PER_MINUTE;
  const idlers = (IDLE_MEN + divers) * OXYGEN_LITRES_A_MINUTE.rest;
  const breathed = (ROWERS * OXYGEN_LITRES_A_MINUTE[work] + idlers) * minutes;
  const exchanged = (FRESH_LITRES_A_MINUTE[supply] * minutes) / FREE_AIR_LITRES;
  const pumped = supply === 'none' ? PURIFIER_LITRES_A_MINUTE * minutes : 0;
  const bound = Math.min(crew.limewaterLitres, pumped * crew.carbonDioxide);
  crew.limewaterLitres -= bound;
  crew.carbonDioxide += (breathed * CARBON_DIOXIDE_PER_OXYGEN - bound) / FREE_AIR_LITRES;
  crew.carbonDioxide += (FRESH_AIR.carbonDioxide - crew.carbonDioxide) * exchanged;
  crew.oxygen = Math.max(0, crew.oxygen - breathed / FREE_AIR_LITRES);
  crew.oxygen += (FRESH_AIR.oxygen - crew.oxygen) * exchanged;
  crew.fatigue = clamp(crew.fatigue + FATIGUE_A_MINUTE[work] * minutes, 0, 1);
  crew.stuporSeconds = Math.max(
    0,
    crew.stuporSeconds + (airOf(crew) === 'foul' ? 1 : -2) * seconds,
  );
}

export function airOf({ carbonDioxide }: Pick<Crew, 'carbonDioxide'>): Air {
  if (carbonDioxide >= AIR_LIMITS.bad) {
    return carbonDioxide >= AIR_LIMITS.foul ? 'foul' : 'bad';
  }
  return carbonDioxide >= AIR_LIMITS.close ? 'close' : 'good';
}

/** 0 where the air turns close and 1 where it turns foul. It runs on beyond both. */
export function chokingOf({ carbonDioxide }: Crew): number {
  return (carbonDioxide - AIR_LIMITS.close) / (AIR_LIMITS.foul - AIR_LIMITS.close);
}

/** The share of the ordered power that the men can give. */
export function strengthOf(crew: Crew): number {
  const { fatigue } = crew;
  return (1 - 0.75 * fatigue * fatigue) * clamp(1 - 0.65 * chokingOf(crew), 0.05, 1);
}

/** From 1 for a full flame to 0 for none. */
export function candleOf({ oxygen }: Pick<Crew, 'oxygen'>): number {
  return clamp((oxygen - CANDLE_OXYGEN.out) / (CANDLE_OXYGEN.dims - CANDLE_OXYGEN.out), 0, 1);
}
