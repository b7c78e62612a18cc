import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Posts } from '../../src/store/posts.js';
import { temporaryFolder } from '../support/troupe.js';

const messageFor = (entry) => `${1590052173012533285n + BigInt(entry)}`;
/** What a restart would find. */
const onDisk = (folder, entry) => new Posts(folder, { busy: false }).messageOf(entry);

test('a link is on disk at once, unless the bot is busy', () => {
  const [folder, commits] = [temporaryFolder(), { busy: true }];
  const posts = new Posts(folder, commits);
  posts.add(1, messageFor(1));
  expect(onDisk(folder, 1)).toBeUndefined();
  commits.busy = false;
  posts.add(2, messageFor(2));
  expect([1, 2].map((entry) => onDisk(folder, entry))).toEqual([1, 2].map(messageFor));
});

test('a busy bot keeps fewer than a hundred unsaved', () => {
  const folder = temporaryFolder();
  const posts = new Posts(folder, { busy: true });
  for (let entry = 0; entry < 100; entry++) posts.add(entry, messageFor(entry));
  expect(onDisk(folder, 99)).toBe(messageFor(99));
});

test('every link is found, in whatever order the replies on either side of a new file arrive', () => {
  const arrivals = fc.uniqueArray(fc.integer({ min: 490, max: 510 }));
  fc.assert(
    fc.property(arrivals, (entries) => {
      const posts = new Posts(temporaryFolder(), { busy: true });
      for (const entry of entries) posts.add(entry, messageFor(entry));
      for (let entry = 490; entry <= 510; entry++)
        expect(posts.messageOf(entry)).toBe(entries.includes(entry) ? messageFor(entry) : undefined);
    }),
    { seed: 1220, numRuns: 30 },
  );
});
