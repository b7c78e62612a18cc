import { command } from '../../src/bot/command.js';
import { code } from '../../src/bot/markup.js';
import { flag, required, userOrRole } from '../../src/bot/options.js';
import { refuse } from '../../src/rules/refusal.js';
import { MOST_STORYGUIDES } from '../../src/saga/settings.js';
import { storyguideList } from './show.js';

export const storyguide = command({
  name: 'saga storyguide',
  description: 'Name a user or a role as a storyguide',
  examples: ['/saga storyguide @you'],
  options: { who: required(userOrRole('The user or role')), remove: flag('Stand them down instead') },
  run({ who, remove }, turn) {
    const { storyguides } = turn.settings;
    const isUnclaimed = turn.seat.setting === 'group' && storyguides.length === 0;
    if (!turn.seat.manager && !isUnclaimed) turn.requireStoryguide('name storyguides');
    const others = storyguides.filter(({ id }) => id !== who.id);
    if (remove && others.length === storyguides.length)
      refuse(`${who.name} is not a named storyguide. See ${code('/saga show')}.`);
    if (!remove && others.length >= MOST_STORYGUIDES)
      refuse(`A saga can name ${MOST_STORYGUIDES} storyguides at most. Name a role instead.`);
    turn.changeSettings({ storyguides: remove ? others : [...others, who] });
    turn.did(`${remove ? 'stood down' : 'named'} ${who.name} as a storyguide`);
    const steppedAside = storyguides.length === 0 && turn.seat.manager && !turn.isStoryguide;
    return {
      content: `${remove ? 'No longer' : 'Now'} a storyguide: ${who.name}.`,
      card: {
        title: 'Storyguides',
        lines: [
          storyguideList(turn),
          ...(steppedAside ? ['Manage Server no longer makes anyone a storyguide, but can still name more.'] : []),
        ],
      },
    };
  },
});
