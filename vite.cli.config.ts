import { defineConfig } from 'vite';
import { localeFiles } from './scripts/locales/plugin.js';

// The command is one file with its libraries inside, so the package has no dependencies.
export default defineConfig({
  plugins: [localeFiles],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/subhunt.ts',
    outDir: 'build',
    target: 'node20',
    license: { fileName: 'licences.txt' },
  },
});
