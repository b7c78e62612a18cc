// A server as format 1 stored it. Every later version must open these files as they are, so never edit them.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Troupe } from '../support/troupe.js';
import { mainSaga, rollNumber } from './support.js';

test.each(['its snapshot', 'its log alone'])('a saga stored in format 1 opens from %s', async (source) => {
  const troupe = new Troupe();
  fs.cpSync(new URL('../fixtures/format-1', import.meta.url), troupe.folder, { recursive: true });
  if (source !== 'its snapshot') fs.rmSync(path.join(mainSaga(troupe), 'saga.json'));
  const said = async (line, who = 'sg') => (await troupe.run(line, who)).text;

  expect(await said('/saga show')).toContain('Autumn 1224');
  expect(await said('/aura here')).toContain('Magic aura 4');
  expect(await said('/vis finds')).toContain('Ley Line to the well');
  expect(await said('/rite list')).toContain('the chest');
  expect(await said('/rolls pending')).toContain('waiting for @bram');
  expect(await said('/character list')).toContain('Wyrm');
  // 5 + 1 Per + 3 Awareness + 3 Confidence
  expect(await said('/rolls show 1')).toContain('Success: Total 12');
  // There is one roll of every kind.
  for (let number = 2; number <= 14; number++) expect(await said(`/rolls show ${number}`)).toContain(`#${number}`);
  // 3 + 7 + 4 for the aura − 2 for the mist
  expect(await said('/rolls show 8')).toMatch(/Total 12.*Amended by sg/s);
  expect(await said('/rolls show S1', 'bram')).toMatch(/Total 7.*Undone by bram.*#15/s);
  expect(await said('/rolls history')).toContain('blind');
  const applied = await troupe.send({ action: 'offer|O1@anna', answers: {}, inPrivate: false });
  expect(applied).toMatchObject({ refused: false, text: expect.stringContaining('Ilsabet') });
  expect(await said('/rolls history')).toContain('ambush');
  expect(await said('/rolls history', 'anna')).not.toContain('ambush');
  expect(await said('/simple per + awareness dice:5', 'anna')).toMatch(/Total 9.*#16 /s);
  expect(rollNumber(await troupe.run('/simple 1', { channel: 'annex' }))).toBe(2);
});
