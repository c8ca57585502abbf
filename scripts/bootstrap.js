// Installs the dependencies when they are missing or the lockfile has changed, so that
// `npm start`, `npm test` and `npm pack` each work alone on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);

function packagesIn(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
  ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
);

if (!isCurrent) {
  console.error('Installing dependencies…');
  // Scripts stay off, or the install would run `prepare` and come back here.
  execSync('npm ci --include=dev --ignore-scripts', { cwd: root, stdio: ['ignore', 2, 2] });
}
