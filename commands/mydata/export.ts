import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { command } from '../../src/bot/command.js';
import { isRollOf } from '../../src/bot/rolls/stored.js';
import { refuse } from '../../src/rules/refusal.js';
import { count } from '../../src/rules/text.js';
import type { Roll } from '../../src/saga/entry.js';
import { type Hidden, showKey } from '../../src/saga/ids.js';
import type { State } from '../../src/saga/state.js';
import { eachInSlices } from '../../src/store/disk.js';
import { MAIN_SAGA } from '../../src/store/place.js';
import { volumesIn } from '../../src/store/rebuild.js';
import { placeName } from './erase.js';

function isOpenTo(user: string, hidden: Hidden | undefined): boolean {
  return !hidden || hidden.owner === user;
}

/** Fields are picked, not dropped, since a roll's detail and changes can hold what the bot keeps from its roller. */
function rollForExport(roll: Roll): object {
  const { at, who, scene, kind, label, asked, check, faces, total, verdict, byHand, confidence } = roll;
  return {
    number: showKey(roll.key),
    ...{
      at,
      who,
      scene,
      kind,
      character: roll.character?.name,
      label,
      typed: asked,
      check,
      verdict,
      byHand,
      confidence,
    },
    ...(!roll.veiled && { total, faces: { die: faces.die, botch: faces.botch, more: faces.more } }),
    secret: roll.hidden && true,
    undone: roll.struckBy && true,
  };
}

function recordsOf(state: State, user: string): object {
  const own = <T extends { user: string; hidden?: Hidden | undefined }>(records: ReadonlyMap<string, T>): T[] =>
    [...records.values()].filter((each) => each.user === user && isOpenTo(user, each.hidden));
  return {
    characters: [...state.all('characters').values()].filter(({ owner }) => owner === user),
    searches: own(state.all('searchers')),
    finds: own(state.all('finds')).map(({ sourcesNear: _hidden, ...find }) => find),
    wards: own(state.all('wards')),
    leyLines: own(state.all('leyLines')),
    requests: own(state.all('requests')).map(({ entry: _position, ...request }) => request),
  };
}

/** The user's rolls as they now stand, a JSON text each. */
async function rollsOf(folder: string, length: number, user: string): Promise<string[]> {
  const rolls = new Map<string, string>();
  for await (const entries of volumesIn(folder, length)) {
    await eachInSlices(
      entries.flatMap(({ rolls: made = [], revised = [] }) => [...made, ...revised]),
      (roll) => {
        if (roll.revealedAs) rolls.delete(roll.key);
        else if (isRollOf(roll, user) && isOpenTo(user, roll.hidden))
          rolls.set(roll.key, JSON.stringify(rollForExport(roll)));
      },
    );
  }
  return [...rolls.values()];
}

export const exportData = command({
  name: 'mydata export',
  description: 'Download your rolls and characters in this server',
  examples: ['/mydata export'],
  options: {},
  async run(_values, turn) {
    const { user, attachmentLimit } = turn.seat;
    const sagas: { name: string; folder: string; length: number; records: object }[] = [];
    for (const { name, folder: id } of [{ name: MAIN_SAGA, folder: MAIN_SAGA }, ...turn.place.named]) {
      const { folder, length, state, saved } = await turn.place.saga(id);
      await saved;
      sagas.push({ name, folder, length, records: recordsOf(state, user) });
    }
    return {
      later: async () => {
        const texts: string[] = [];
        let total = 0;
        for (const { name, folder, length, records } of sagas) {
          const rolls = await rollsOf(folder, length, user);
          total += rolls.length;
          // A saga that the user has no part in is not theirs to know of.
          if (rolls.length + Object.values(records).flat().length === 0) continue;
          texts.push(
            `${JSON.stringify({ saga: name, ...records }, null, 1).slice(0, -2)},\n "rolls": [\n${rolls.join(',\n')}\n ]\n}`,
          );
        }
        const json = Buffer.from(`{"aleator": "mydata", "user": "${user}", "sagas": [\n${texts.join(',\n')}\n]}\n`);
        const file =
          json.length <= attachmentLimit
            ? { name: 'my-data.json', data: json }
            : { name: 'my-data.json.gz', data: await promisify(gzip)(json) };
        if (file.data.length > attachmentLimit)
          refuse('Your data is more than Discord allows in one file. Ask whoever hosts the bot for it.');
        return {
          content: `Your data in ${placeName(turn)}, with ${count(total, 'roll')}.`,
          files: [file],
          private: true,
        };
      },
    };
  },
});
