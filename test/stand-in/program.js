import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));
const PATIENCE_MS = 45_000;

/** Waits for a condition to give something true, and gives that. */
export async function until(condition) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(2)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${condition}`);
}

/** The built program, or another `command`, running in `cwd` with no settings but those in `env`. */
export class Program {
  stdout = '';
  stderr = '';
  running = true;
  startedAt = performance.now();

  constructor({ cwd, env = {}, command = [process.execPath, MAIN], args = [] }) {
    this.child = spawn(command[0], [...command.slice(1), ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
    this.child.stdin.on('error', () => {}); // it may end without reading everything
    for (const stream of ['stdout', 'stderr']) {
      this.child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
      });
    }
    this.ended = once(this.child, 'close').then(([status]) => {
      this.running = false;
      return { status, stdout: this.stdout, stderr: this.stderr };
    });
  }

  get output() {
    return this.stdout + this.stderr;
  }

  stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return this.ended;
  }
}
