import { spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';

/** What the built `subhunt` command prints with `--json`. It must have nothing to complain of. */
export function subhunt(...words: string[]) {
  const command = ['--no-warnings', 'build/subhunt.js', ...words, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}
