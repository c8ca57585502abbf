import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MISSIONS } from '../../../../src/game/missions';
import { deleteSelection, place, poseSelection } from '../../../../src/game/subhunt/editor/deeds';
import { highlight } from '../../../../src/game/subhunt/editor/highlight';
import { movedBy, turnedTo } from '../../../../src/game/subhunt/editor/posing';
import { offsetOf } from '../../../../src/game/subhunt/editor/positions';
import { meaningOf, spellText } from '../../../../src/game/subhunt/editor/spell';
import {
  withBlock,
  withoutBlock,
  withProperty,
  withTiles,
} from '../../../../src/game/subhunt/editor/textEdits';
import { textIn } from '../../../../src/game/subhunt/editor/values';
import { selectionOf } from '../../../../src/game/subhunt/editor/Workbench';
import { parseSyntax } from '../../../../src/game/subhunt/levels/syntax';
import { builtIn, openBench } from './bench';

const SPREAD = 'Ship {\r\n\tCLASS = whale;\r\n\tlocation = ( 07 , /* y */ 9 ); // here\r\n}\r\n';

test.each([
  [
    'a move changes only the number that differs',
    withTiles(SPREAD, 0, 'location', [{ column: 7, row: 12 }]),
    SPREAD.replace('9', '12'),
  ],
  [
    'a property joins a spread block on a line of its own, after the comment',
    withProperty(SPREAD, 0, 'vector', 'east'),
    SPREAD.replace('here\r\n', 'here\r\n\tvector=east;\r\n'),
  ],
  [
    'a property that had a line to itself takes it along',
    withProperty(SPREAD, 0, 'class', null),
    SPREAD.replace('\tCLASS = whale;\r\n', ''),
  ],
  [
    'a property joins a block of one line on that line',
    withProperty('mine{ fuse=3; } // late', 0, 'difficulty', 'hard'),
    'mine{ fuse=3; difficulty=hard; } // late',
  ],
  ['an empty block takes a property', withProperty('mine{}', 0, 'fuse', '3'), 'mine{ fuse=3; }'],
  ['an empty header too', withProperty('mine{}', 'header', 'light', 'dawn'), 'light=dawn;\nmine{}'],
  [
    'a block follows the last of its kind',
    withBlock('mine{} // one\nship{}\n', 'mine', { fuse: '3' }).text,
    'mine{} // one\nmine{ fuse=3; }\nship{}\n',
  ],
  [
    'a block does not land in a comment that ends the file',
    withBlock('// the end', 'mine', { fuse: '3' }).text,
    '// the end\n\nmine{ fuse=3; }\n',
  ],
  [
    'a deleted block leaves the comments around it',
    withoutBlock('// above\nmine{} // beside\n', 0),
    '// above\n// beside\n',
  ],
])('%s', (_, edited, expected) => {
  expect(edited).toBe(expected);
});

const AWKWARD = fc.string({
  unit: fc.constantFrom('"', '„', '“', '=', ';', ' ', '\n', '//', '/*', '}', 'a', '<b>'),
});

test('whatever is typed as a title or a name stays inside its quotes', () => {
  const property = fc.property(AWKWARD, AWKWARD, (title, name) => {
    const text = `title=${spellText(title)};\nship{ name=${spellText(name)}; }\nmap="a";`;
    const { header, blocks } = parseSyntax(text);
    expect(textIn(header, 'title')).toBe(meaningOf(title));
    expect(blocks.map((block) => textIn(block, 'name'))).toEqual([meaningOf(name)]);
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});

test('colouring loses no character of any line', () => {
  const property = fc.property(AWKWARD, fc.constantFrom(null, 'text', 'comment'), (line, open) => {
    const { runs } = highlight(line, open);
    expect(runs.map(({ words }) => words).join('')).toBe(line);
  });
  fc.assert(property, { seed: 8 });
});

test('a text keeps its colour across lines and inner quotes, up to its semicolon', () => {
  const first = highlight('briefing="Sink the "Gull"', null);
  const second = highlight('at dawn"; // soon', first.open);
  const shaded = [...first.runs, ...second.runs].filter(({ shade }) => shade);
  expect(shaded.map(({ shade }) => shade)).toEqual(['property', 'text', 'text', 'comment']);
});

/** The same level as it stands, and as two other authors would have written it. */
const HANDS = [
  (text) => text,
  (text) => text.replace(/([{;]) (?=\w+=|\})/g, '$1 // note\n\t').replaceAll('\n', '\r\n'),
  (text) => text.replaceAll('=(', ' = ( /* at */ ').replace(/\}$/gm, '}   // }'),
];

const EDIT = fc.record({
  kind: fc.constantFrom('move', 'turn', 'delete', 'add'),
  pick: fc.nat(),
  x: fc.integer({ min: -40, max: 40 }),
  y: fc.integer({ min: -40, max: 40 }),
  figure: fc.constantFrom('whale', 'mine', 'minestring', 'fuel', 'pillbox'),
});

/** What an edit took out, and what it put in its place. */
function differenceOf(before: string, after: string) {
  let start = 0;
  while (start < before.length && before[start] === after[start]) {
    start++;
  }
  let kept = 0;
  const most = Math.min(before.length, after.length) - start;
  while (kept < most && before.at(-1 - kept) === after.at(-1 - kept)) {
    kept++;
  }
  return {
    taken: before.slice(start, before.length - kept),
    put: after.slice(start, after.length - kept),
  };
}

/** Makes the edit, and gives the text before and after it without what the edit may change. */
function allButTheEdit({ bench, text }, { kind, pick, x, y, figure }): [string, string] {
  const written = bench.state.things.filter((thing) => thing.written);
  const thing = written[pick % written.length];
  const before = text();
  const spanOf = (source, { at, end }) => [offsetOf(source, at), offsetOf(source, end)];
  const changedOnly = (pattern: RegExp): [string, string] => {
    const blocks = [thing, selectionOf(bench.state)].map((each) => each.written.block);
    return [before, text()].map((source, index) => {
      const [start, end] = spanOf(source, blocks[index]);
      const rest = source.slice(start, end).replace(pattern, '');
      return source.slice(0, start) + rest + source.slice(end);
    }) as [string, string];
  };
  bench.set({ selectedId: thing.id });
  switch (kind) {
    case 'move':
      poseSelection(bench, (picture, each) => movedBy(picture, each, { x, y }));
      return thing.sourceTile
        ? changedOnly(/\s*location ?=[^;]*;/)
        : changedOnly(/(?<=location[^;]*)\d+/g);
    case 'turn':
      poseSelection(bench, (_, each) => turnedTo(each, x * 15));
      return changedOnly(/\s*vector=\w+;/);
    case 'delete': {
      deleteSelection(bench);
      const [start, end] = spanOf(before, thing.written.block);
      const rest = before.slice(end).replace(/^(\r?\n| )/, '');
      return [before.slice(0, start) + rest, text()];
    }
    default: {
      place(bench, figure, { column: 100 + x, row: 100 + y });
      const { taken, put } = differenceOf(before, text());
      return [`${taken}${put.match(/\{/g)?.length ?? 1}`, '1'];
    }
  }
}

describe.each(MISSIONS.map(({ id }) => id))('in %s', (id) => {
  test('an edit on the map changes no other character, and undo gives all back', () => {
    const source = builtIn(id);
    const opened = openBench(source.text, source.map);
    const { bench, text } = opened;
    expect(opened.problem()).toBeNull();
    const edits = fc.array(EDIT, { minLength: 3, maxLength: 6 });
    const property = fc.property(fc.constantFrom(...HANDS), edits, (rewrite, chosen) => {
      bench.type(rewrite(source.text), 'all');
      for (const edit of chosen) {
        const [before, after] = allButTheEdit(opened, edit);
        expect(after).toBe(before);
        expect(bench.state.isParsed).toBe(true);
      }
      expect(bench.state.source.map).toBe(source.map);
      chosen.forEach(() => bench.undo());
      bench.undo();
      expect(text()).toBe(source.text);
    });
    fc.assert(property, { seed: 8, numRuns: 8 });
  });
});
