// Packs the game, installs it in an empty folder, and uses it there as a host or a teacher would.
// Usage: npm run check:package [what to install in place of the packed file, such as a git URL]
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'subhunt-package-'));
const installed = join(folder, 'node_modules/subhunt');

function run(command: string, ...words: string[]): string {
  return execFileSync(command, words, { cwd: folder, encoding: 'utf8' });
}

function pack(): string {
  const name = run('npm', 'pack', '--silent', process.cwd()).trim();
  return `./${name}`;
}

function checkContents(): void {
  const packages = readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.');
  assert.deepEqual(packages, ['subhunt']);
  const contents = readdirSync(installed).toSorted();
  assert.deepEqual(contents, ['LICENSE', 'README.md', 'build', 'dist', 'package.json']);
  for (const notice of ['build/licences.txt', 'dist/licences.txt', 'dist/charts/NOTICE.txt']) {
    assert.ok(existsSync(join(installed, notice)), `${notice} is missing`);
  }
}

function checkPlaying(): void {
  for (const mission of ['covert-1', 'training-diver']) {
    const { outcome } = JSON.parse(run('npx', '--no', 'subhunt', 'sim', mission, '--json'));
    assert.equal(outcome, 'won', mission);
  }
}

async function checkServing(): Promise<void> {
  const server = spawn(join(folder, 'node_modules/.bin/subhunt'), ['--port', '0']);
  try {
    const [greeting] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const [site] = /http:\S+\//.exec(String(greeting)) ?? assert.fail(String(greeting));
    const page = await (await fetch(site)).text();
    const [script] = /assets\/[\w-]+\.js/.exec(page) ?? assert.fail(page);
    for (const path of [script, 'service-worker.js']) {
      const { status, headers } = await fetch(site + path);
      assert.deepEqual([status, headers.get('content-encoding')], [200, 'gzip'], path);
    }
  } finally {
    server.kill();
  }
}

try {
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', 'install', '--no-audit', '--no-fund', process.argv.at(2) ?? pack());
  checkContents();
  checkPlaying();
  await checkServing();
  console.log('The installed package plays and serves the game.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
