import { INSTRUMENTS } from '../../../src/game/audio/music/patches/instruments';
import { DRUM_CHANNEL } from '../../../src/game/audio/music/song';
import { lookUp, numberOf, within, wordsOf } from './bars';
import { readBeat } from './beats';
import { readChords } from './chords';
import { keyOf, readNotes, readPitches } from './notes';
import { TICKS_PER_QUARTER, type Metre, type Part, type Score } from './score';
import { readSection, type Stock } from './sections';

const ORCHESTRA = new Map(Object.entries(INSTRUMENTS));
const LAST_CHANNEL = 15;
const OPTION = /^(on|level|pan|around|transpose|tempo)=(.+)$/;

/** A line that starts at the margin, and the indented rows under it. */
interface Statement {
  lineNumber: number;
  keyword: string;
  words: string[];
  rows: string[];
}

function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  for (const [index, written] of text.split(/\r?\n/).entries()) {
    const line = written.replace(/%.*/, '').trimEnd();
    if (/^\s/.test(line)) {
      statements.at(-1)?.rows.push(line);
    } else if (line !== '') {
      const [keyword, ...words] = wordsOf(line);
      statements.push({ lineNumber: index + 1, keyword, words, rows: [] });
    }
  }
  return statements;
}

function optionsOf(words: string[]): Map<string, string> {
  return new Map(
    words.map((word) => {
      const match = OPTION.exec(word);
      if (!match) {
        throw new Error(`"${word}" is no option`);
      }
      return [match[1], match[2]];
    }),
  );
}

function readMetre(word: string): Metre {
  const [beats, beatValue] = word.split('/').map(numberOf);
  if (beatValue !== 4 && beatValue !== 8) {
    throw new Error('a metre is in quarters or eighths');
  }
  const barTicks = (4 * TICKS_PER_QUARTER * beats) / beatValue;
  return { beats, beatValue, barTicks, unitTicks: TICKS_PER_QUARTER / 2 };
}

function readPart([name, ...words]: string[], score: Score): Part {
  const options = optionsOf(words);
  const others = score.parts.filter(({ channel }) => channel !== DRUM_CHANNEL).length;
  const channel = others < DRUM_CHANNEL ? others : others + 1;
  const isDrums = name === 'drums';
  if (!isDrums && channel > LAST_CHANNEL) {
    throw new Error('MIDI has no channel left for this part');
  }
  const [around] = readPitches(options.get('around') ?? 'C', 'tune');
  return {
    name,
    channel: isDrums ? DRUM_CHANNEL : channel,
    instrument: isDrums ? null : lookUp(ORCHESTRA, options.get('on') ?? name, 'instrument'),
    decibels: numberOf(options.get('level') ?? '0'),
    pan: numberOf(options.get('pan') ?? '0'),
    around: keyOf(around, score.signature),
  };
}

function define<Value>(table: Map<string, Value>, name: string, value: Value): void {
  if (table.has(name)) {
    throw new Error(`"${name}" is there already`);
  }
  table.set(name, value);
}

function obey({ keyword, words, rows }: Statement, score: Score, stock: Stock): void {
  const [name, ...rest] = words;
  const bars = [rest.join(' '), ...rows].join('|');
  switch (keyword) {
    case 'title':
      score.title = words.join(' ');
      break;
    case 'metre':
      score.metre = readMetre(name);
      stock.metre = score.metre;
      break;
    case 'signature':
      for (const { letter, accidental } of readPitches(words.join(''), 'tune')) {
        score.signature.set(letter.toUpperCase(), accidental ?? 0);
      }
      break;
    case 'tempo':
      stock.tempo = numberOf(name);
      break;
    case 'swing':
    case 'room':
      score[keyword] = numberOf(name);
      break;
    case 'level':
      score.decibels = numberOf(name);
      break;
    case 'part':
      define(stock.parts, name, readPart(words, score));
      score.parts = [...stock.parts.values()];
      break;
    case 'chords':
      define(stock.chords, name, readChords(bars, score.metre));
      break;
    case 'tune':
    case 'figure':
      define(stock.phrases, name, readNotes(bars, keyword, score.metre));
      break;
    case 'beat':
      define(stock.phrases, name, readBeat(rows, score.metre));
      break;
    case 'section':
      score.sections.push(readSection(words, optionsOf(words.slice(3)), rows, stock));
      break;
    default:
      throw new Error('no line starts with this word');
  }
}

export function readScore(text: string): Score {
  const metre = readMetre('4/4');
  const stock: Stock = {
    metre,
    tempo: 120,
    parts: new Map(),
    phrases: new Map(),
    chords: new Map(),
  };
  const score: Score = {
    title: '',
    metre,
    signature: new Map(),
    swing: 0.5,
    room: 50,
    decibels: 0,
    parts: [],
    sections: [],
  };
  for (const statement of statementsOf(text)) {
    const { lineNumber, keyword, words } = statement;
    within(`line ${lineNumber}, ${keyword} ${words[0]}`, () => obey(statement, score, stock));
  }
  return score;
}
