// Style sheets are global, and arrive in whatever order the player opens the screens.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { expect, test } from 'vitest';

const SHARED = 'shared';

/** A feature is a folder of `src/ui/`. */
function featureOf(path) {
  const [folder, name] = path.split('/');
  return !name || folder === 'styles' || folder === 'parts' ? SHARED : folder;
}

function readAll(ending) {
  return readdirSync('src/ui', { recursive: true })
    .filter((path) => ending.test(path))
    .map((path) => path.replaceAll(sep, '/'))
    .map((path) => ({
      path,
      feature: featureOf(path),
      text: readFileSync(`src/ui/${path}`, 'utf8'),
    }));
}

const findAll = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** The animations, and the classes that are styled wherever they stand: with no other class or rule round them. */
function namesDefinedIn(css) {
  const blocks = [];
  const names = findAll(css, /(@keyframes [\w-]+)/g);
  for (const [, head, mark] of css.replace(/\/\*.*?\*\//gs, '').matchAll(/([^{};]*)([{};])/g)) {
    if (mark === '}') {
      blocks.pop();
    } else if (mark === '{') {
      blocks.push(head.trim());
      const rules = blocks.filter((block) => !block.startsWith('@'));
      const selectors = rules.length === 1 ? rules[0].split(/,(?![^(]*\))/) : [];
      const classes = selectors.map((selector) => findAll(selector, /\.([a-z][\w-]*)/g));
      names.push(...classes.filter(({ length }) => length === 1).flat());
    }
  }
  return [...new Set(names)];
}

function classesUsedIn(code) {
  return findAll(code, /[cC]lassName=("[^"]*"|\{(?:[^{}]|\{[^}]*\})*\})/g)
    .flatMap((value) => findAll(value.replace(/[=!]== '\w+'/g, ''), /["'`]([^"'`]*)["'`]/g))
    .flatMap((list) => list.split(' '));
}

const DEFINITIONS = readAll(/\.css$/).flatMap((sheet) =>
  namesDefinedIn(sheet.text).map((name) => ({ ...sheet, name })),
);
const COMPONENTS = readAll(/\.tsx$/);

test('the scan tells a class that is defined from one that is only adjusted', () => {
  const css =
    '.a, .b .c { .d {} } /* .e {} */ @media (width < 1px) { .f:is(p, b) h2 { top: 0.5em; } }';
  expect(namesDefinedIn(css)).toEqual(['a', 'f']);
  const code = `<p className="a b"><i className={id === 'c' ? 'd' : ''} /></p>`;
  expect(classesUsedIn(code).filter(Boolean)).toEqual(['a', 'b', 'd']);
});

test('no two features define the same class or animation', () => {
  const clashes = DEFINITIONS.flatMap(({ name, feature, path }, index) =>
    DEFINITIONS.slice(0, index)
      .filter((other) => other.name === name && other.feature !== feature)
      .map((other) => `${name}: ${path} and ${other.path}`),
  );
  expect(clashes).toEqual([]);
});

test("a feature that uses another's class imports that feature's sheet", () => {
  const borrowings = COMPONENTS.flatMap(({ path, feature, text }) =>
    findAll(text, /^import '(\..*\.css)'/gm).map(
      (sheet) => `${feature} ${featureOf(posix.join(path, '..', sheet))}`,
    ),
  );
  const clashes = COMPONENTS.flatMap(({ path, feature, text }) => {
    const used = classesUsedIn(text);
    return DEFINITIONS.filter(({ name }) => used.includes(name))
      .filter((owner) => ![feature, SHARED].includes(owner.feature))
      .filter((owner) => !borrowings.includes(`${feature} ${owner.feature}`))
      .map((owner) => `${owner.name}: ${path} and ${owner.path}`);
  });
  expect(clashes).toEqual([]);
});
