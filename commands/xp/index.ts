import { offerSheet } from '../../src/bot/applying.js';
import { actor } from '../../src/bot/characters.js';
import { command } from '../../src/bot/command.js';
import { code } from '../../src/bot/markup.js';
import { amount, choice, flag, integer, parsed, required, score, type Values } from '../../src/bot/options.js';
import { reckoning } from '../../src/bot/reckoning.js';
import { dotted, present, type Reply } from '../../src/bot/reply.js';
import { makeRoll } from '../../src/bot/rolls/make.js';
import { auraInstead, rollOptions } from '../../src/bot/rolls/options.js';
import { rollReply } from '../../src/bot/rolls/reply.js';
import { auraHere } from '../../src/bot/scene.js';
import type { Turn } from '../../src/bot/turn.js';
import { abilityOf, bookAbility } from '../../src/rules/abilities.js';
import type { Art } from '../../src/rules/arts.js';
import { LIMITS } from '../../src/rules/limits.js';
import { refuse } from '../../src/rules/refusal.js';
import { addXp } from '../../src/rules/scales.js';
import { type Subject, subjectOf } from '../../src/rules/seasons/experience.js';
import { learn, lessonFor } from '../../src/rules/seasons/lesson.js';
import { advancementTotal, requireSource, SOURCES, type Source } from '../../src/rules/seasons/study.js';
import { visStudyCheck } from '../../src/rules/seasons/vis-study.js';
import { blankSheet, hasArts, type Sheet } from '../../src/rules/sheet.js';
import { part, sum } from '../../src/rules/total.js';
import type { Character } from '../../src/saga/character.js';
import { artsIn } from '../cast/spell-text.js';
import { subjectNamed, subjectOption } from './subject.js';
import { visRoll } from './vis.js';
import { gainLines, gainSum, progressText } from './wording.js';

function parseInsight(typed: string): Art[] {
  const arts = [...new Set(artsIn(typed.replace(/\band\b/gi, '')))];
  return arts.length ? arts : refuse(`List the Arts for Secondary Insight, such as ${code('insight:In Mu')}.`);
}

const options = {
  subject: required(subjectOption),
  source: choice('How you spend the season', SOURCES),
  quality: amount("The Source Quality, or this subject's share of it"),
  level: amount("A summa's level, or the teacher's or master's score"),
  teacher: score("The teacher's Communication + Teaching, in place of quality"),
  students: integer('How many are taught together (default 1)', 1, 100),
  months: integer('Whole months lost to distractions', 0, 3),
  score: amount("Your present score, in place of the sheet's"),
  xp: amount("Experience you have towards the next score, in place of the sheet's"),
  affinity: flag('You have an Affinity with the subject'),
  insight: parsed('The Arts for Secondary Insight (default: your weakest)', parseInsight),
  aura: auraInstead,
  ...rollOptions,
  botch: integer('Botch dice besides those for the vis (default 0)', 0, LIMITS.botchDice),
};
type Given = Values<typeof options>;

interface Student {
  character: Character | undefined;
  /** With any typed score in place. */
  sheet: Sheet;
  subject: Subject;
  /** Nothing was typed over the sheet, so the result can go back to it. */
  onSheet: boolean;
}

function studentOf(turn: Turn, given: Given): Student {
  const character = actor(turn, given.character);
  const own = character ?? blankSheet(turn.seat.name);
  const subject = subjectNamed(own, given.subject);
  if (given.score === undefined && given.xp === undefined) {
    if (character && subject.kind === 'Art' && !hasArts(character)) {
      refuse(`${character.name} has no Hermetic Arts. For someone else, give their ${code('score')}.`);
    }
    return { character, sheet: own, subject, onSheet: !!character };
  }
  const typed = { ...subject.rated, score: given.score ?? subject.rated.score, xp: 0 };
  const sheet = subject.set(addXp(typed, given.xp ?? 0, subject.scale));
  return { character, sheet, subject: subjectOf(sheet, subject.name), onSheet: false };
}

function refuseAny(given: Given, names: readonly (keyof Given)[], why: string): void {
  const stray = names.find((name) => given[name] !== undefined);
  if (stray) refuse(`${why} Leave ${code(stray)} out.`);
}

function studyVis(turn: Turn, given: Given, { character, sheet, subject, onSheet }: Student): Reply {
  requireSource(subject, 'vis');
  refuseAny(
    given,
    ['quality', 'level', 'teacher', 'students', 'months'],
    'Study from vis is a stress die plus the aura.',
  );
  if (!character && given.score === undefined) {
    refuse(`The vis needed depends on your score. Give it: ${code(`/xp ${subject.name} source:vis score:12`)}.`);
  }
  const magus = { sheet, aura: auraHere(turn, given.aura), halves: turn.settings.half_aura };
  const { check, detail: study } = visStudyCheck(magus, subject.rated.score, given.botch);
  const detail = {
    study,
    lesson: lessonFor(sheet, subject.name, given),
    art: subject.rated,
    aura: magus.aura.strength,
    onSheet,
  };
  return rollReply(turn, makeRoll(turn, visRoll, given, { check, detail, character }));
}

function impliedSource({ teacher, students, level }: Given): Source | undefined {
  if ((teacher ?? students) !== undefined) return 'teaching';
  return level === undefined ? undefined : 'summa';
}

function study(turn: Turn, given: Given, student: Student, source: Exclude<Source, 'vis'> | undefined): Reply {
  const { character, sheet, subject, onSheet } = student;
  const { name, scale, kind } = subject;
  if (source !== 'teaching') refuseAny(given, ['teacher', 'students'], 'That is for source:teaching.');
  const parts = source
    ? advancementTotal(sheet, subject, { ...given, source, monthsLost: given.months })
    : [part('', given.quality ?? 0)];
  const lesson = lessonFor(sheet, name, { ...given, source });
  const learned = learn(sheet, lesson, sum(parts));
  const gained = gainLines(lesson, scale, learned);
  const isUnheardOf = kind === 'Ability' && !abilityOf(sheet, name) && !bookAbility(name);
  const lines = present(
    gainSum(parts, learned),
    ...gained,
    isUnheardOf && 'Counted as a new Ability, since no other has this name.',
    !character && given.score === undefined && `From a score of 0. Give yours with ${code('score')}.`,
  );
  const card = { subject: dotted(source, given.label), title: `Experience ${learned.points} in ${name}`, lines };
  const reply = reckoning(turn, given, character, card);
  if (!character || !onSheet || learned.points === 0) return reply;
  const done = `${character.name} gained ${learned.points} experience: ${name} ${learned.after.score}, with ${progressText(learned.after, scale)}.`;
  return { ...reply, buttons: [offerSheet(turn, given, character, learned.sheet, done)] };
}

export const xp = command({
  name: 'xp',
  description: "A season's experience in an Art or an Ability",
  examples: [
    '/xp Creo source:summa quality:14 level:10 score:7',
    '/xp Latin source:teaching teacher:4 level:5 score:3',
    '/xp Ignem source:vis score:12 aura:Magic 4',
  ],
  options,
  run(given, turn) {
    const student = studentOf(turn, given);
    const source = given.source ?? impliedSource(given);
    if (source === 'vis') return studyVis(turn, given, student);
    refuseAny(given, ['dice', 'botch', 'aura'], 'Only study from vis rolls a die or counts the aura.');
    if (source || given.quality !== undefined) return study(turn, given, student, source);
    const { name, rated, scale } = student.subject;
    const lines = [progressText(rated, scale), `Study it with ${code(`/xp ${name} source:tractatus quality:9`)}.`];
    return reckoning(turn, given, student.character, { title: `${name} ${rated.score}`, lines });
  },
});
