import { writeSheet } from '../../src/bot/applying.js';
import { action, command } from '../../src/bot/command.js';
import { code } from '../../src/bot/markup.js';
import { present } from '../../src/bot/reply.js';
import type { Turn } from '../../src/bot/turn.js';
import { LAST_YEAR, nextSeason } from '../../src/rules/calendar.js';
import { refuse } from '../../src/rules/refusal.js';
import { growOlder } from '../../src/rules/seasons/aging.js';
import { capitalise, listOf } from '../../src/rules/text.js';
import { showKey } from '../../src/saga/ids.js';
import { agelessLine, namesOf, unapplied, yetToAge } from '../aging/everyone.js';

const ageAll = action('age-all', ([year], turn) => {
  if (Number(year) !== turn.settings.year) refuse(`That button was for ${year}, and it is now ${turn.settings.year}.`);
  return turn.run('aging', { all: true });
});

/** Those too young to roll have their birthday, so that nobody stays 25 for ever. */
async function endYear(turn: Turn): Promise<string[]> {
  const { year } = turn.settings;
  const { due, young } = yetToAge(turn);
  const waiting = (await unapplied(turn)).map(({ character, key }) => `${character?.name} (${showKey(key)})`);
  for (const character of young) {
    writeSheet(turn, character, growOlder(character, character.age));
    turn.patch('characters', character.id, { agedIn: year });
  }
  return present(
    young.length > 0 && `A year older: ${listOf(young.map(({ name, age }) => `${name} (${age + 1})`))}.`,
    waiting.length > 0 && `Aging not yet applied: ${listOf(waiting)}. ${code('/rolls show')} has the button.`,
    due.length > 0 &&
      `No aging roll in ${year} for ${namesOf(due)}. To make up for it, ${code('/undo')} and ${code('/aging all:true')}.`,
  );
}

export const advance = command({
  name: 'saga advance',
  description: 'Turn to the next season',
  examples: ['/saga advance'],
  storyguideOnly: true,
  options: {},
  async run(_values, turn) {
    const next = nextSeason(turn.settings.year, turn.settings.season);
    if (next.year > LAST_YEAR)
      refuse(`The calendar ends in ${LAST_YEAR}. Go back with ${code('/saga set year:1220')}.`);
    const lines = next.year > turn.settings.year ? await endYear(turn) : [];
    turn.changeSettings(next);
    const title = `${capitalise(next.season)} ${next.year}`;
    turn.did(`advanced the saga to ${title}`);
    if (next.season !== 'winter') return { content: title, card: lines.length ? { title, lines } : undefined };
    const { due, ageless } = yetToAge(turn);
    const unset = due.filter(({ livingConditions }) => livingConditions === 0).map(({ name }) => name);
    return {
      content: title,
      card: {
        title,
        lines: present(
          due.length ? `Due to age: ${namesOf(due)}.` : 'Nobody is due to age.',
          unset.length > 0 &&
            `Living Conditions are 0 for ${listOf(unset)}. If that is wrong, first use ${code('/character set living conditions 2')}.`,
          agelessLine(ageless),
        ),
      },
      buttons: due.length ? [ageAll.button('Roll aging for all', [next.year], 'primary')] : [],
    };
  },
});
