import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { main } from '../../src/cli/main';

const SITE = resolve('public');

export const folder = mkdtempSync(join(tmpdir(), 'subhunt-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Makes it the working folder until the test ends. */
export function enterFolder() {
  const home = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(home));
}

export function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export async function subhunt(...args) {
  const [out, err] = [[] as string[], [] as string[]];
  const code = await main(args, {
    siteFolder: SITE,
    language: 'en',
    print: (line) => out.push(line),
    complain: (line) => err.push(line),
  });
  return { code, out: out.join('\n'), err: err.join('\n') };
}

export const json = async (...args) => JSON.parse((await subhunt(...args, '--json')).out);
