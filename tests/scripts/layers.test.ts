// The linter is what keeps the layers apart, so each rule is shown to bite.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const OFFENCES = [
  ['src/game/a.ts', "export { useState } from 'react';", 'no-restricted-imports'],
  ['src/game/b.ts', "export { Run } from './subhunt/run';", 'no-restricted-imports'],
  [
    'src/game/subhunt/c.ts',
    "export { sail } from '../alligator/sim/sail';",
    'no-restricted-imports',
  ],
  [
    'src/game/subhunt/sim/d.ts',
    "export { Panel } from '../view/panel/panel';",
    'no-restricted-imports',
  ],
  [
    'src/game/subhunt/sim/boat/e.ts',
    'export const wave = Math.sin(1);',
    'no-restricted-properties',
  ],
  [
    'src/game/subhunt/sim/f.ts',
    'export const square = (x: number) => x ** 2;',
    'no-power-operator',
  ],
  [
    'src/game/subhunt/patrol/land/o.ts',
    'export const far = Math.hypot(3, 4);',
    'no-restricted-properties',
  ],
  ['src/game/core/g.ts', 'export const now = Date.now();', 'no-restricted-globals'],
  [
    'src/game/subhunt/pilot/h.ts',
    "export type { State } from '../sim/state';",
    'no-restricted-imports',
  ],
  ['src/game/alligator/l.ts', "export { Run } from '../subhunt/run';", 'no-restricted-imports'],
  ['src/game/alligator/chart/m.ts', 'export const wave = Math.sin(1);', 'no-restricted-properties'],
  [
    'src/game/alligator/sim/n.ts',
    "export { tabulateSky } from '../chart/almanac/sky';",
    'no-restricted-imports',
  ],
  ['src/ui/i.ts', "export { step } from '../game/subhunt/sim/step';", 'no-restricted-imports'],
  ['src/ui/j.tsx', 'export const Hello = () => <p>Hello</p>;', 'jsx-no-literals'],
  [
    'src/cli/k.ts',
    "export { Screen } from '../game/subhunt/view/screen';",
    'no-restricted-imports',
  ],
];

const folder = mkdtempSync(join(tmpdir(), 'subhunt-lint-'));
let diagnostics;

beforeAll(() => {
  for (const path of ['.oxlintrc.json', 'scripts/lint']) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  for (const [path, code] of OFFENCES) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  diagnostics = JSON.parse(
    spawnSync(process.execPath, [linter, '--format', 'json'], { cwd: folder, encoding: 'utf8' })
      .stdout,
  ).diagnostics;
});

afterAll(() => rmSync(folder, { recursive: true }));

test.each(OFFENCES)('%s may not say: %s', (path, _, rule) => {
  expect(
    diagnostics
      .filter(({ filename }) => filename === path)
      .map(({ code }) => code)
      .join(),
  ).toContain(rule);
});
