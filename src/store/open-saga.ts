import fs from 'node:fs';
import { State } from '../saga/state.js';
import { eachInSlices, syncFile } from './disk.js';
import { Events } from './events.js';
import { Unreadable } from './faults.js';
import {
  endsMidLine,
  isWhole,
  type Line,
  lastVolume,
  readVolume,
  setTornLineAside,
  VOLUME_LENGTH,
  volumeFile,
  volumeOf,
} from './log-files.js';
import { emptyIndex } from './log-index.js';
import { Rounds } from './rounds.js';
import { Saga } from './saga.js';
import { readSnapshot, SNAPSHOT_FILE } from './snapshot.js';

/** How many of the newest entries are read for their events, besides those since the snapshot. */
const RECALLED = 20;

/** Reads the snapshot, then whatever the log has after it. Nothing is written until all of it has been accepted. */
export async function openSaga(folder: string, events = new Events(), rounds = new Rounds()): Promise<Saga> {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  const snapshot = names.includes(SNAPSHOT_FILE)
    ? await readSnapshot(folder)
    : { entries: 0, state: new State(), index: emptyIndex(), size: 0 };
  const saga = new Saga(folder, snapshot, rounds);
  const last = lastVolume(names);
  if (last < 0 && snapshot.entries === 0) return saga;

  const start = Math.max(0, snapshot.entries - RECALLED);
  const lastFile = volumeFile(folder, last);
  let [torn, unfinished, length] = [false, false, 0];
  for (let volume = volumeOf(start); volume <= last; volume++) {
    const lines = readVolume(folder, volume, volume < last);
    if (volume === last) {
      unfinished = endsMidLine(lastFile);
      torn = unfinished && lines.length > 1 && !isWhole(lines.at(-1) as Line);
      if (torn) lines.pop();
    }
    if (lines.length > VOLUME_LENGTH) {
      throw new Unreadable(volumeFile(folder, volume), `has ${lines.length} entries, not ${VOLUME_LENGTH}`);
    }
    await eachInSlices(lines, (line) => {
      if (line.n < start) return;
      const entry = line.parse();
      if (entry.event) events.isFirstSight(entry.event);
      saga.recall(entry, line.text.length);
    });
    length = volume * VOLUME_LENGTH + lines.length;
  }
  if (length < snapshot.entries) {
    const file = volumeFile(folder, volumeOf(snapshot.entries - 1));
    throw new Unreadable(file, `is cut off or missing: ${SNAPSHOT_FILE} counts ${snapshot.entries} entries`);
  }
  if (torn) setTornLineAside(lastFile);
  else if (unfinished) fs.appendFileSync(lastFile, '\n');
  // A killed process may have left these unsynced, and a snapshot or the next volume is about to count on them.
  if (length > snapshot.entries) await syncFile(lastFile);
  return saga;
}
