// Which fields a form has, by the language's own tables.
import { POSSIBLE_DUTIES } from '../levels/blocks';
import type { Syntax } from '../levels/syntax';
import { BLOCK_TERMS, type BlockName, HEADER_TERMS, type Term } from '../levels/vocabulary';
import type { ClimateId } from '../sim/level';
import { VESSEL_CLASSES, VESSELS } from '../sim/vessels';
import type { WeatherId } from '../sim/weather';
import { isVessel } from './figures';
import type { Thing } from './things';
import { wordsIn } from './values';

type NamesIn<Terms> = Terms extends unknown ? keyof Terms : never;
type AnyTerms = (typeof BLOCK_TERMS)[BlockName] | typeof HEADER_TERMS;
type TermsIn<Terms> = Terms extends unknown ? Terms[keyof Terms] : never;

/** The map's name is the business of import and export. */
type FieldName = Exclude<NamesIn<AnyTerms>, 'map'>;
export type FieldWord = Extract<TermsIn<AnyTerms>, { kind: 'word' }>['words'][number];

export interface Field {
  name: FieldName;
  term: Term;
  /** The number that the thing's class has where the text gives none. */
  usual?: number;
}

function fieldsIn(terms: Record<string, Term>): Field[] {
  return Object.entries(terms)
    .filter(([name]) => name !== 'map')
    .map(([name, term]) => ({ name: name as FieldName, term }));
}

export const MISSION_FIELDS = fieldsIn(HEADER_TERMS);

/** Offers only what the class can be or do. */
function narrowed(field: Field, { figure, farTile, written }: Thing): Field {
  if (field.name === 'class' && written?.kind === 'reinforcement') {
    const words = VESSEL_CLASSES.filter((vessel) => VESSELS[vessel].kind !== 'fixture');
    return { ...field, term: { kind: 'word', words } };
  }
  if (!isVessel(figure)) {
    return field;
  }
  const { kind, duty, topKnots } = VESSELS[figure];
  if (field.name === 'state') {
    const usual = farTile ? 'patrolling' : duty;
    return { ...field, term: { kind: 'word', words: POSSIBLE_DUTIES[kind], usual } };
  }
  return field.name === 'maxspeed' ? { ...field, usual: topKnots } : field;
}

export function fieldsOf(thing: Thing): Field[] {
  const kind = thing.written?.kind;
  const fields = fieldsIn(kind ? BLOCK_TERMS[kind] : { location: { kind: 'tile' } });
  // A powerup takes a vector that has no effect.
  return fields
    .filter(({ name }) => name !== 'vector' || thing.heading !== null)
    .map((field) => narrowed(field, thing));
}

export function climateOf({ header }: Syntax): ClimateId {
  return wordsIn(header, 'climate', HEADER_TERMS.climate.words).at(0) ?? 'temperate';
}

export function weatherOf({ header }: Syntax): WeatherId {
  return wordsIn(header, 'weather', HEADER_TERMS.weather.words).at(0) ?? 'clear';
}
