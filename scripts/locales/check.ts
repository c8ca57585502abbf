// npm run check:locales [-- LANGUAGE...]
import { fileURLToPath } from 'node:url';
import { checkLocales } from './checkLocales';

const root = fileURLToPath(new URL('../..', import.meta.url));
const { lines, hasFailed } = checkLocales(root, process.argv.slice(2));
console.log(lines.join('\n'));
process.exitCode = hasFailed ? 1 : 0;
