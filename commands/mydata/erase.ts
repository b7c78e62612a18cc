import { action, command } from '../../src/bot/command.js';
import { code } from '../../src/bot/markup.js';
import type { Turn } from '../../src/bot/turn.js';
import { refuse } from '../../src/rules/refusal.js';
import { eraseUser } from '../../src/store/erase.js';

export function placeName({ seat }: Turn): string {
  return seat.setting === 'server' ? 'this server' : 'this conversation';
}

const confirm = action('mydata-erase', ([user], turn) => {
  if (user !== turn.seat.user)
    refuse(`That button is for whoever asked. Run ${code('/mydata erase')} for your own data.`);
  return {
    later: async () => {
      await eraseUser(turn.place, user, `gone-${turn.randomId()}`);
      return { content: `Your data in ${placeName(turn)} is erased.`, update: true };
    },
  };
});

export const erase = command({
  name: 'mydata erase',
  description: 'Erase your rolls and characters in this server for good, after asking',
  examples: ['/mydata erase'],
  options: {},
  run: (_values, turn) => ({
    content: [
      `Erase your rolls, characters (shared grogs too), wards, requests and search bonuses from every saga in ${placeName(turn)}?`,
      "Public finds, and your rulings on others' rolls, stay without your name. Messages already posted stay on Discord.",
      `It cannot be undone. ${code('/mydata export')} makes a copy first.`,
    ].join(' '),
    buttons: [confirm.button('Erase my data', [turn.seat.user], 'danger')],
    private: true,
  }),
});
