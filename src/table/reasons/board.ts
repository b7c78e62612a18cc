import { code } from '../../lib/markup.js';
import { quote } from '../../lib/names.js';
import { count, listOf } from '../../lib/text.js';
import { describeJudgement } from '../../rules/judgement.js';
import { BoardForbidden } from '../../rules/seasons/board/reasons.js';
import { obstacleWords } from '../obstacles.js';
import { chapter } from './chapter.js';
import { claiming } from './specialty.js';

const AWAITED = {
  students: `No student has planned to ${code('learn from')} them.`,
  teacher: 'The teacher has not planned to teach them.',
  magus: 'The magus has no work in the laboratory to help with.',
};

export const board = chapter(BoardForbidden, {
  awaits: ({ whom }) => AWAITED[whom],
  gone: ({ what }) => `That ${what} is no longer here. Plan something else.`,
  obstacle({ obstacle, unjudged = [] }) {
    if (obstacle.why !== 'Lab Total') return obstacleWords(obstacle, '').why;
    const { why } = obstacleWords(obstacle, `That needs Lab Total ${obstacle.needs}.`);
    const helps = unjudged.filter(({ add }) => add > 0).map(describeJudgement);
    return helps.length > 0
      ? `${why} To count ${listOf(helps, 'or')}, work it out with ${code('/lab')} and press Plan.`
      : why;
  },
  'no Arts': ({ name }) =>
    `${name} has no Hermetic Arts. Name a magus, or have a master ${code('open the Arts')} first.`,
  'away too long': ({ most }) => `That work can miss at most ${most} days.`,
  'different Arts': ({ arts }) =>
    `Spells or effects share a season only if they share their Technique and Form, and these are ${listOf(arts)}. Put ${code(';')} between seasons.`,
  'no Magic aura': `Vis is extracted from a Magic aura. Give the covenant's with ${code('/covenant set aura Magic 3')}, or add ${code('aura')}.`,
  'Unnatural Magic': ({ name }) => `${name} has Unnatural Magic, and so cannot extract vis. Plan something else.`,
  'no age': ({ name }) => `The vis depends on ${name}'s age. Give it with ${code('/character set age 35')}.`,
  'no item': ({ item }) =>
    `No item called ${quote(item)} has been opened. First plan ${code('open Staff wood large')}.`,
  'already open': ({ item }) => `${quote(item)} is open already, and only a talisman can be opened further.`,
  'item full': ({ item, pawns, room }) =>
    `That takes ${count(pawns, 'pawn')}, and ${quote(item)} has room for ${room}.`,
  'one talisman': ({ item }) =>
    `A magus has only one talisman, and ${quote(item)} is it. To destroy it, plan ${code(`abandon ${item}`)}.`,
  'too many students': ({ most, specialty }) =>
    `That lesson can have at most ${count(most, 'student')}.${claiming(specialty)}`,
  'too many helpers': ({ most }) => `That magus has Leadership enough for only ${count(most, 'helper')}.`,
  'no Gift': ({ name }) => `That takes The Gift, which is not among ${name}'s Virtues.`,
  'needs Ability': ({ name, ability, score, specialty }) =>
    `That takes ${ability} ${score}, which ${name} lacks.${claiming(specialty)}`,
  'Arts already open': ({ name }) => `${name}'s Arts are open already.`,
  'spell unknown': ({ name, spell }) => `${name} does not know ${spell}.`,
  'too many levels': ({ levels, most, of }) =>
    `That is ${levels} levels, and this season's ${of} reaches only ${most}.`,
  'too many tractatus': ({ subject, most }) =>
    `That score in ${subject} allows ${most} tractatus in all, and no more are left. Write a summa, or raise it.`,
  'too many copies': `A season copies one summa, one tractatus (three ${code('quickly')}), or only Lab Texts.`,
  shorthand: `That Lab Text is in its author's shorthand. First ${code('translate')} it, and then ${code('write up')} a plain copy for others.`,
  'no shorthand': `That needs no translating. Work from it, or ${code('write up')} a plain copy.`,
});
