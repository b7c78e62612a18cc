import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { build } from 'esbuild';

fs.rmSync('dist', { recursive: true, force: true });
execSync('tsc', { stdio: 'inherit' });

// Loading hundreds of small modules took half of the bot's start-up, so its entry point is replaced by a bundle.
// tsc's other files stay, for the benchmarks.
await build({
  entryPoints: ['src/main.ts'],
  outdir: 'dist/src',
  chunkNames: 'bundle/[name]-[hash]',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
});
