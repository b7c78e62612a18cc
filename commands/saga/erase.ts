import { action, command } from '../../src/bot/command.js';
import { code } from '../../src/bot/markup.js';
import type { Reply } from '../../src/bot/reply.js';
import { refuse } from '../../src/rules/refusal.js';
import { SETTINGS_KEY, STAMP_LENGTH } from '../../src/saga/settings.js';
import { eraseSaga } from '../../src/store/erase.js';
import { contentsOf } from './show.js';

const confirm = action('saga-erase', (_args, turn) => {
  turn.requireStoryguide('erase a saga');
  const { place, saga, settings } = turn;
  const erased = async (): Promise<Reply> => {
    // A second tap waits behind the first, and must spare whatever has been played since.
    const { state } = await place.inTurn(() => place.saga(saga.name));
    if (state.get('settings', SETTINGS_KEY)?.stamp !== settings.stamp) refuse('That saga is already gone.');
    await eraseSaga(place, saga.name, turn.randomId(STAMP_LENGTH));
    return { content: 'Erased.', update: true, followUp: { content: `${turn.seat.name} erased this saga.` } };
  };
  return { later: () => place.rewriting(erased) };
});

export const erase = command({
  name: 'saga erase',
  description: 'Erase this saga for good, after asking',
  examples: ['/saga erase'],
  storyguideOnly: true,
  options: {},
  run: (_values, turn) => ({
    content: `Erase this saga (${contentsOf(turn.saga)}), with everyone's secrets and its backups? It cannot be undone. ${code('/saga export')} makes a copy first.`,
    buttons: [confirm.button('Erase the saga', [], 'danger')],
    private: true,
  }),
});
