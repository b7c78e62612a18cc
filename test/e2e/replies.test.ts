// Interactions that come late, and replies that go astray.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { until } from '../stand-in/program.js';
import { idOf } from '../stand-in/world.js';
import { rollNumber } from '../store/support.js';
import { adapter, seen } from './adapter.js';

const HOUR = 3_600_000;
const NEVER = new Promise(() => {});
const ALWAYS = Number.POSITIVE_INFINITY;
const saying = (audience, text) => [audience, expect.stringContaining(text)];

test.each([0, 5 * HOUR, -5 * HOUR])(
  "an interaction too old to answer changes nothing, with Discord's clock %d ms ahead",
  async (ahead) => {
    const { table, outcome } = await adapter({ ahead });
    expect(await outcome('/simple 1', 'anna', { age: 5000 })).toEqual([]);
    const fresh = table.send('/simple 1');
    expect([rollNumber(await fresh.answered), fresh.response]).toEqual([1, 4]);
    expect(await outcome('/simple 1', 'anna', { age: 3100 })).toEqual([]);
    expect((await outcome('/simple 1', 'anna', { age: 2200 })).map(seen)).toEqual([saying('public', '#2')]);
  },
);

test('one that grows old in a queue changes nothing, unless it was deferred in time', async () => {
  const { table, discord, place, finished } = await adapter();
  const unanswerable = discord.fail(/callback/, { status: 404, code: 10062 });
  let deferred = { response: 0 };
  place.queued(() => until(() => deferred.response).then(() => sleep(1500)));
  const late = table.prepare('/simple 1')({ age: 1000 });
  await until(() => unanswerable.hits);
  deferred = table.prepare('/simple 1')({ age: 1700 });
  await finished();
  expect([late.messages, deferred.messages.map(seen)]).toEqual([[], [saying('public', '#1')]]);
});

test("a clock that has drifted from Discord's costs one deferral, and is then put right", async () => {
  const { table, discord, outcome } = await adapter();
  await outcome('/simple 1');
  discord.ahead = -HOUR;
  expect((await outcome('/simple 1')).map(seen)).toEqual([saying('public', '#2')]);
  expect(await table.run('/character import')).toHaveProperty('form');
});

test.each([
  [403, 50013, 'That was done, but Discord refused my reply.'],
  [413, 40005, 'That was done, but Discord refused my reply as too large.'],
  [400, 200000, 'That was done, but Discord refused my reply.'],
])('a reply refused with %d ends in words, deferred or not', async (status, code, words) => {
  const { table, discord, outcome, slowly } = await adapter();
  discord.fail(/callback/, { status, code });
  expect((await outcome('/simple 1')).map(seen)).toEqual([saying('private', words)]);
  discord.fail(/callback/, { status, code });
  expect((await outcome('/stress 7 vs')).map(seen)).toEqual([saying('private', 'Nothing was changed')]);
  discord.fail(/POST \/webhooks/, { status, code });
  const [late] = await slowly(() => [table.send('/simple 1')]);
  expect(late.map(seen)).toEqual([saying('private', words)]);
});

test("a reply that is lost after a change is told in that user's next one, once", async () => {
  const { discord, outcome } = await adapter();
  discord.fail(/callback/, { status: 404, code: 10062, times: 2 });
  expect([await outcome('/simple 1'), await outcome('/stress 7 vs', 'bob')]).toEqual([[], []]);
  expect(await outcome('/simple 1', 'bob')).toHaveLength(1);
  expect((await outcome('/simple 1')).map(seen)).toEqual([
    saying('public', '#3'),
    ['private', expect.stringMatching(/^Your `\/simple` was carried out .*reply was lost/)],
  ]);
  expect(await outcome('/simple 1')).toHaveLength(1);
});

test('a 429 with no JSON is tried again with growing pauses, and not for ever', async () => {
  const { discord, outcome } = await adapter();
  const limit = discord.fail(/callback/, { status: 429, page: '<h1>Slow down</h1>', times: 3 });
  const start = performance.now();
  expect((await outcome('/simple 1')).map(seen)).toEqual([saying('public', '#1')]);
  expect(performance.now() - start).toBeGreaterThan(50 + 100 + 200 - 10);
  limit.times = ALWAYS;
  expect(await outcome('/simple 1')).toEqual([]);
  expect(limit.hits).toBeLessThan(30);
});

test('a silent socket is given up while there is still time to answer', async () => {
  const { table, discord } = await adapter();
  discord.fail(/callback/, { after: NEVER });
  const start = performance.now();
  expect(rollNumber(await table.run('/simple 1'))).toBe(1);
  expect(performance.now() - start).toBeLessThan(3000);
});

test('a reply is not sent again because the bot itself stalled', async () => {
  const { table, discord } = await adapter();
  const slow = discord.fail(/callback/, { after: sleep(500), times: ALWAYS });
  const reply = table.run('/simple 1');
  await until(() => slow.hits > 0);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1200);
  expect(rollNumber(await reply)).toBe(1);
  await sleep(300);
  expect(slow.hits).toBe(1);
});

test('a large file is sent only after a deferral', async () => {
  const { table, finished } = await adapter();
  const noise = () => randomBytes(100).toString('base64url');
  for (let rolls = 0; rolls < 400; rolls++) await table.run(`/simple 1 label:${noise()}`);
  const exporting = table.send('/saga export', 'sg');
  await finished();
  expect([exporting.response, exporting.messages.length]).toEqual([5, 1]);
  expect(exporting.messages[0].files[0].data.length).toBeGreaterThan(32_000);
});

test('history links to a reply that was tried again, was deferred, has a file, or whose answer was lost', async () => {
  const { table, discord, outcome, slowly } = await adapter();
  discord.fail(/callback/, { status: 500 });
  const [retried] = await outcome('/simple 1');
  discord.fail(/callback/, { status: 0, carriedOut: true });
  const [unconfirmed] = await outcome('/simple 1');
  const [[deferred]] = await slowly(() => [table.send('/simple 1')]);
  const [history] = await outcome('/rolls history');
  for (const { id } of [retried, unconfirmed, deferred]) expect(history.text).toContain(`/${id})`);
  const [withFile] = await outcome('/roll 100d100 x20');
  expect((await outcome('/rolls history'))[0].text).toContain(`/${withFile.id})`);
  expect(withFile.files).not.toEqual([]);
});

test('those who have yet to answer a request keep their mention', async () => {
  const { table } = await adapter();
  const [anna, bob] = ['anna', 'bob'].map(idOf);
  const request = await table.run(`/request 7 players:<@${anna}> <@${bob}>`, 'sg');
  expect(request.pings).toEqual([anna, bob]);
  await table.click(request, 'Roll', 'anna');
  expect(request.pings).toEqual([bob]);
});
