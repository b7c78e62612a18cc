import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

fs.rmSync('dist', { recursive: true, force: true });
execSync('tsc', { stdio: 'inherit' });

// Loading hundreds of small modules took half of the bot's start-up, so its entry point is replaced by a bundle,
// which takes in the libraries that it starts with.
// tsc's other files stay, for the benchmarks.
const options = {
  outdir: 'dist/src',
  chunkNames: 'bundle/[name]-[hash]',
  bundle: true,
  splitting: true,
  // Node keeps the text of all that it loads in memory. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  // Those that only the host's commands or heavy ones load, and native add-ons that the gateway uses if they happen to be there.
  external: [
    'discord.js',
    'iconv-lite',
    'jschardet',
    'tar',
    'tinypool',
    'rate-limiter-flexible',
    'zlib-sync',
    'bufferutil',
    'utf-8-validate',
  ],
  // Libraries written as CommonJS load Node's own modules with this.
  banner: {
    js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
  },
  // @discordjs/rest looks whether this is there, and the look alone makes Node load a second HTTP client: 20 ms and 2 MB.
  define: { 'globalThis.FormData': 'globalThis.unusedFormData' },
  platform: 'node',
  format: 'esm',
  target: 'node20',
  write: false,
};

// One character past Latin-1 doubles what a file's text takes in memory, and esbuild leaves those in patterns as they are.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

// esbuild makes a chunk for each set of `import()`s that share some code, which would cut the start-up into 80 files.
// So each `import()` is made to depend on the app, which is loaded by then, and esbuild keeps the app in one chunk.
const afterApp = {
  name: 'after-app',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, resolveDir, path: file }) =>
      kind === 'dynamic-import'
        ? { namespace: 'after-app', path: path.relative('.', path.join(resolveDir, file)) }
        : undefined,
    );
    onLoad({ filter: /./, namespace: 'after-app' }, ({ path: file }) => ({
      contents: `import './src/app.js'; export * from ${JSON.stringify(`./${file}`)};`,
      resolveDir: process.cwd(),
    }));
  },
};

fs.mkdirSync('dist/src/bundle');
// The reader runs in a process of its own, without the app.
for (const entry of [{ entryPoints: ['src/main.ts'], plugins: [afterApp] }, { entryPoints: ['src/reader.ts'] }]) {
  const { outputFiles } = await build({ ...options, ...entry });
  for (const file of outputFiles) fs.writeFileSync(file.path, file.text.replace(/[\u0080-\uffff]/g, escaped));
}
