import path from 'node:path';
import { COLLECTION_NAMES, type RecordOf } from '../saga/collections.js';
import type { Draft } from '../saga/draft.js';
import type { Entry } from '../saga/entry.js';
import { Forgetting } from '../saga/forget.js';
import { SETTINGS_KEY } from '../saga/settings.js';
import type { Fields, State } from '../saga/state.js';
import { backupsOf, foldersBeside, removeFolder } from './folders.js';
import { MAIN_SAGA, type Place } from './place.js';
import { copyPosts } from './posts.js';
import { buildSaga, volumesIn } from './rebuild.js';

/** Leaves nothing of a saga, or of its backups, but a new stamp. */
export async function eraseSaga(place: Place, name: string, stamp: string): Promise<void> {
  const folder = path.join(place.folder, name);
  await buildSaga(`${folder}.rewrite`, [], (draft) => draft.patch('settings', SETTINGS_KEY, { stamp }));
  await place.replace(name, `${folder}.rewrite`);
  for (const other of foldersBeside(folder)) {
    await place.release(path.basename(other));
    await removeFolder(other);
  }
}

/** Brings the new saga's records to what the old one's were, less the user's. */
function keepRecords(draft: Draft, old: State, forgetting: Forgetting): void {
  for (const name of COLLECTION_NAMES) {
    const kept = new Map(
      [...old.all(name)]
        .map(([key, record]) => forgetting.record(name, key, record as Fields))
        .filter((each) => each !== undefined),
    );
    for (const key of draft.all(name).keys()) if (!kept.has(key)) draft.remove(name, key);
    for (const [key, record] of kept) draft.put(name, key, record as RecordOf<typeof name>);
  }
}

async function eraseUserFrom(place: Place, name: string, forgetting: Forgetting): Promise<void> {
  const saga = await place.saga(name);
  await saga.saved;
  if (saga.length === 0) return;
  async function* kept(): AsyncGenerator<Entry[]> {
    for await (const entries of volumesIn(saga.folder, saga.length))
      yield entries.map((entry) => forgetting.entry(entry));
  }
  const rewrite = `${saga.folder}.rewrite`;
  await buildSaga(rewrite, kept(), (draft) => keepRecords(draft, saga.state, forgetting));
  saga.posts.save();
  copyPosts(saga.folder, rewrite);
  await place.replace(name, rewrite);
}

/** Rewrites each of a place's sagas, and their backups, without the user. */
export async function eraseUser(place: Place, user: string, alias: string): Promise<void> {
  for (const name of [MAIN_SAGA, ...place.named.map(({ folder }) => folder)]) {
    const folder = path.join(place.folder, name);
    for (const unfinished of [...foldersBeside(folder, 'import'), `${folder}.rewrite`]) await removeFolder(unfinished);

    for (const each of [name, ...backupsOf(folder).map((backup) => path.basename(backup))]) {
      await eraseUserFrom(place, each, new Forgetting(user, alias));
    }
  }
}
