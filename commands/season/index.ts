import { characterNamed, type characterOption, likelyActor, suggestCharacters } from '../../src/bot/characters.js';
import { type Command, command } from '../../src/bot/command.js';
import { choice, flag, integer, required, text } from '../../src/bot/options.js';
import { LAST_YEAR, SEASONS } from '../../src/rules/calendar.js';
import { LIMITS } from '../../src/rules/limits.js';
import { DAYS_IN_A_SEASON } from '../../src/rules/seasons/board/career.js';
import { auraHere, auraOption } from '../../src/table/auras.js';
import './actions.js';
import { warping } from './warping.js';

const LONGEST_LIST = 600;

const plan = command({
  name: 'season plan',
  description: 'Say how a character spends the season, or up to a year',
  examples: ['/season plan practice Latin', '/season plan work at Awareness; practice Brawl when:always'],
  options: {
    activity: required(
      text('read Embers, practice Latin, invent Pilum of Fire, teach Odo Latin. Put ; between seasons', {
        max: LONGEST_LIST,
        async suggest(typed, context, others) {
          const character = likelyActor(context, others);
          return character
            ? (await import('../../src/table/season/suggest.js')).suggestActivities(context, character, typed)
            : [];
        },
      }),
    ),
    character: text('One or several, or grogs, companions, magi or everyone', {
      max: LONGEST_LIST,
      suggest: (typed, context) => suggestCharacters(typed, context),
    }),
    when: choice('A later season, or always for a standing plan (default: now)', [...SEASONS, 'always']),
    experiment: choice('Experiment, with this risk modifier', ['0', '1', '2', '3', 'no']),
    spec: flag('Whether your specialty applies: to help, teach, read, write, copy, refine or open an item'),
    days: integer('Days of the season lost to distractions', 0, DAYS_IN_A_SEASON),
    stock: choice("Whose vis (default: your own, and failing that the covenant's)", ['own', 'covenant']),
    aura: auraOption("The aura, if not the laboratory's or the covenant's"),
  },
  async run({ activity, character, aura, ...terms }, context) {
    const { planTyped } = await import('../../src/table/season/plan.js');
    return planTyped(context, character, activity, { ...terms, aura: aura && auraHere(context, aura) });
  },
});

const anyone = (description: string): ReturnType<typeof characterOption> =>
  text(description, { suggest: (typed, context) => suggestCharacters(typed, context, () => true) });

const board = command({
  name: 'season board',
  description: 'What everyone does this season, and who has yet to choose',
  examples: ['/season board'],
  options: { character: anyone("One character's year ahead, with its sums") },
  async run({ character }, context) {
    const { boardReply, yearReply } = await import('../../src/table/season/board.js');
    return character ? yearReply(context, characterNamed(context, character)) : boardReply(context);
  },
});

const log = command({
  name: 'season log',
  description: 'What was done in past seasons',
  examples: ['/season log', '/season log year:1221 file:true'],
  perMinute: LIMITS.sagasAMinute,
  options: {
    character: anyone('Whose (default: everyone)'),
    year: integer('Which year (default: the latest, or in a file all)', 1, LAST_YEAR),
    file: flag('As a text file'),
  },
  async run({ character, year, file = false }, context) {
    const { logReply } = await import('../../src/table/season/log.js');
    const whose = character === undefined ? undefined : characterNamed(context, character);
    return logReply(context, { whose, year, asFile: file });
  },
});

export const season: Command[] = [plan, board, log, warping];
