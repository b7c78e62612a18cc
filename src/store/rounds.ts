/** More entries than this in one round means that the bot is busy. */
const BUSY = 4;
const GATHER_MS = 2;

/** Writes and syncs whatever a log has waiting, and gives the number of entries. Never rejects. */
export type Flush = () => Promise<number>;

const due = new Set<Flush>();
let running = false;
let busy = false;

export function isBusy(): boolean {
  return busy;
}

async function round(): Promise<void> {
  const flushes = [...due];
  due.clear();
  const entries = (await Promise.all(flushes.map((flush) => flush()))).reduce((total, count) => total + count, 0);
  busy = entries > BUSY;
  running = busy || due.size > 0;
  if (busy) setTimeout(round, GATHER_MS);
  else if (running) setImmediate(round);
}

/**
 * Group commit. A sync costs as much CPU as all the rest of a reply, so logs are synced in rounds, and while the bot is
 * busy each round waits a moment for company. A roll that comes alone never waits.
 */
export function flushSoon(flush: Flush): void {
  due.add(flush);
  if (running) return;
  running = true;
  setImmediate(round);
}
