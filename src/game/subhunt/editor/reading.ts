// What the editor makes of a text and a map: the things to show, and the first fault.
import { InputError } from '../../core/inputError';
import { readHeader } from '../levels/header';
import { assembleLevel } from '../levels/loadLevel';
import { parseSyntax, type Syntax, type Tile } from '../levels/syntax';
import type { Position } from '../levels/tokens';
import type { MapReading } from './map/mapReading';
import { orFault } from './orFault';
import { isWithin, LINE_END } from './positions';
import { type Thing, thingsInText } from './things';

/** Of a text that was never readable, so many lines with faults are passed over to show the rest. */
const MOST_SKIPPED_LINES = 12;

export interface Fault {
  error: InputError;
  position: Position | null;
  tile: Tile | null;
  thing: Thing | null;
}

export interface Reading {
  map: MapReading;
  /** Of the last text that could be parsed. */
  syntax: Syntax;
  /** Whether that is the present text. Until it is, blocks can be changed only by typing. */
  isParsed: boolean;
  things: Thing[];
  fault: Fault | null;
}

function salvage(text: string): Syntax {
  const lines = text.split(LINE_END);
  for (let skipped = 0; skipped <= MOST_SKIPPED_LINES; skipped++) {
    const syntax = orFault(() => parseSyntax(lines.join('\n')));
    if (!(syntax instanceof InputError)) {
      return syntax;
    }
    if (syntax.place && 'line' in syntax.place) {
      lines[syntax.place.line - 1] = '';
    }
  }
  return parseSyntax('');
}

function errorIn(syntax: Syntax, { content }: MapReading): InputError | null {
  if (content instanceof InputError) {
    return content;
  }
  const level = orFault(() => assembleLevel(syntax, readHeader(syntax.header), content));
  return level instanceof InputError ? level : null;
}

export function thingAt(things: readonly Thing[], position: Position): Thing | null {
  return things.find(({ written }) => written && isWithin(position, written.block)) ?? null;
}

function locate(error: InputError, things: readonly Thing[]): Fault {
  const { place, values } = error;
  if (place && 'x' in place) {
    return { error, position: null, tile: { column: place.x, row: place.y }, thing: null };
  }
  const thing = place && thingAt(things, place);
  const { column, row } = values;
  const named = typeof column === 'number' && typeof row === 'number' ? { column, row } : null;
  return { error, position: place, tile: named ?? thing?.tile ?? null, thing };
}

export function read(text: string, map: MapReading, last?: Syntax): Reading {
  const parsed = orFault(() => parseSyntax(text));
  const isParsed = !(parsed instanceof InputError);
  const syntax = isParsed ? parsed : (last ?? salvage(text));
  const things = [...thingsInText(syntax), ...map.things];
  const error = isParsed ? errorIn(syntax, map) : parsed;
  return { map, syntax, isParsed, things, fault: error && locate(error, isParsed ? things : []) };
}
