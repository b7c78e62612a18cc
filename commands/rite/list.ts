import { action, command } from '../../src/bot/command.js';
import { bold, code } from '../../src/bot/markup.js';
import { dotted, paged, type Reply } from '../../src/bot/reply.js';
import type { Turn } from '../../src/bot/turn.js';
import { figure } from '../../src/rules/text.js';
import type { Ward } from '../../src/saga/magic.js';
import { detectedWards, knownWards, wardLines, wardTitle } from './wards.js';

function entryFor(ward: Ward): string {
  const { caster, magnitude, penetration, hidden, trigger, effect } = ward;
  return [
    bold(wardTitle(ward)),
    dotted(caster, `Magnitude ${magnitude}`, `Penetration ${figure(penetration)}`, hidden && 'secret'),
    ...wardLines({ trigger, effect }),
  ].join('\n');
}

function wardsPage(turn: Turn, page: number): Reply {
  const lines = [...knownWards(turn).map(entryFor), ...detectedWards(turn).map(({ title }) => title)];
  const card = {
    title: `Wards (${lines.length})`,
    lines: lines.length ? lines : [`None that you know of. Lay one with ${code('/rite cast')}.`],
  };
  return { ...paged(card, page, (label, to) => turnPage.button(label, [to])), private: true };
}

const turnPage = action('wards', ([page], turn) => ({ ...wardsPage(turn, Number(page)), update: true }));

export const list = command({
  name: 'rite list',
  description: "The saga's standing wards that you know of",
  examples: ['/rite list'],
  options: {},
  run: (_values, turn) => wardsPage(turn, 0),
});
