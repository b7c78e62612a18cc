import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readAll, standing } from '../frozen/observe.js';
import { fixture, stopTheClock, troupeOn } from '../frozen/support.js';

const PROGRAM = fileURLToPath(new URL('upgrade-and-die.js', import.meta.url));
const SAGA = fixture('format-1-played');

stopTheClock();

function upgrade(troupe, fatalStep) {
  return spawnSync(process.execPath, [PROGRAM, troupe.folder, String(fatalStep)], { encoding: 'utf8' });
}

/** How the log is cut into writes depends on timing. A run that ends too soon is made again, as far from its own end. */
function killedAt(step, steps) {
  const troupe = troupeOn(SAGA);
  const { status, stdout } = upgrade(troupe, step);
  if (status !== 0) return troupe;
  expect(Number(stdout)).toBeLessThan(step);
  return killedAt(Number(stdout) - (steps - step), Number(stdout));
}

function filesIn(folder) {
  return fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]);
}

async function allThatIsLeft(troupe) {
  const server = path.join(troupe.folder, 'server-1');
  return {
    standing: await standing(troupe),
    history: await readAll(troupe, '/rolls history', { user: 'sg', linkRoot: '1' }),
    folders: fs.readdirSync(server).filter((name) => name.startsWith('main')),
    backup: filesIn(path.join(server, 'main.before-upgrade')),
  };
}

test('an upgrade that is killed at any step ends as one that was not, with the old folder kept as it was', async () => {
  const spared = troupeOn(SAGA);
  const steps = Number(upgrade(spared, 0).stdout);
  const expected = await allThatIsLeft(spared);
  expect(expected.backup).toEqual(filesIn(path.join(fileURLToPath(SAGA), 'server-1/main')));
  expect(steps).toBeGreaterThan(10);

  // The swap comes last, so every one of the last steps is tried, and some of those before.
  const all = Array.from({ length: steps }, (_, index) => index + 1);
  const tried = all.filter((each) => each > steps - 7 || each % Math.ceil(steps / 3) === 0);
  for (const step of tried) expect(await allThatIsLeft(killedAt(step, steps)), `step ${step}`).toEqual(expected);
});
