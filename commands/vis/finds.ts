import { action, command } from '../../src/bot/command.js';
import { describeFind, visibleFinds } from '../../src/bot/finds.js';
import { bold, code } from '../../src/bot/markup.js';
import { flag } from '../../src/bot/options.js';
import { dotted, paged, type Reply } from '../../src/bot/reply.js';
import type { Turn } from '../../src/bot/turn.js';
import { count } from '../../src/rules/text.js';
import { TRIBUNALS } from '../../src/rules/vis/area.js';
import type { Find } from '../../src/saga/vis.js';
import { describeLine, knownLines } from './ley-lines.js';

function findLine(find: Find, withHidden: boolean): string {
  const { tribunal, year, hidden, sourcesNear } = find;
  return dotted(
    describeFind(find),
    `${tribunal ? `${TRIBUNALS[tribunal].name} ` : ''}${year}`,
    hidden && 'secret',
    withHidden && sourcesNear !== undefined && bold(`${count(sourcesNear, 'source')} left nearby`),
  );
}

function findsPage(turn: Turn, withHidden: boolean, page: number): Reply {
  if (withHidden) turn.requireStoryguide('see what lies near each aura');
  const leyLines = knownLines(turn).map(([, line]) => line);
  const lines = visibleFinds(turn).map(({ key, find }) =>
    dotted(findLine(find, withHidden), ...leyLines.filter(({ source }) => source === key).map(describeLine)),
  );
  const card = {
    title: `Discoveries (${lines.length})`,
    lines: lines.length ? lines : [`None yet. Spend a season on ${code('/vissearch')}.`],
  };
  return { ...paged(card, page, (label, to) => turnPage.button(label, [Number(withHidden), to])), private: true };
}

const turnPage = action('finds', ([withHidden, page], turn) => ({
  ...findsPage(turn, withHidden === '1', Number(page)),
  update: true,
}));

export const finds = command({
  name: 'vis finds',
  description: "The saga's discoveries",
  examples: ['/vis finds', '/vis finds hidden:true'],
  options: { hidden: flag('For a storyguide: add the sources left near each aura') },
  run: ({ hidden = false }, turn) => findsPage(turn, hidden, 0),
});
