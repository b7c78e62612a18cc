import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));

fs.rmSync('dist', { recursive: true, force: true });
execSync('tsc', { stdio: 'inherit' });

// Loading hundreds of small modules took half of the bot's start-up, so its entry point is replaced by a bundle,
// which takes in zod's ninety too.
// tsc's other files stay, for the benchmarks.
await build({
  entryPoints: ['src/main.ts'],
  outdir: 'dist/src',
  chunkNames: 'bundle/[name]-[hash]',
  bundle: true,
  splitting: true,
  external: Object.keys(dependencies).filter((name) => name !== 'zod'),
  platform: 'node',
  format: 'esm',
  target: 'node20',
});
