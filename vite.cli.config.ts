import { defineConfig } from 'vite';

// The command is one file with its libraries inside, so the package has no dependencies.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: { ssr: 'src/cli/subhunt.ts', outDir: 'build', target: 'node20' },
});
