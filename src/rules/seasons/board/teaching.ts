// Definitive Edition: Teaching, Training, Learning Spells from a Teacher, and Opening the Arts. Both sides spend the season.

import { addUp } from '../../../lib/numbers.js';
import { present } from '../../../lib/text.js';
import { bookAbility, realmOfAbility } from '../../abilities.js';
import { ART_NAMES, ARTS, isTechnique, type SpellArts } from '../../arts.js';
import { partIfMissing } from '../../characteristics.js';
import { teachingParts } from '../../covenant/laboratory.js';
import { hasArts, type KnownSpell, type Sheet } from '../../sheet.js';
import { type Part, sum } from '../../total.js';
import { countedParts, partsOf, virtueParts } from '../../virtues/bearing.js';
import { has } from '../../virtues/held.js';
import { abilityInUse, auraLacking } from '../../virtues/roll.js';
import { isGifted, requireFit } from '../fitness.js';
import { requireMayWork, setUpBench } from '../lab/bench.js';
import { halved } from '../lab/lab-total.js';
import { requireMayLearn, withLearned } from '../lab/spell.js';
import { makingUp, presumedSpecialty, uncounted } from '../specialty.js';
import { planStudy } from '../study.js';
import { type Subject, subjectOf } from '../subject.js';
import { uneaseBetween } from '../unease.js';
import type { Doing } from './activity.js';
import { distractionParts, requireArts } from './laboratory.js';
import { forbid } from './reasons.js';
import { exposed, monthsLost, type Party, type Season, type Spent, studied } from './season.js';

type Lesson = Doing<'teach' | 'train' | 'teach spells' | 'open Arts'>;

const STUDENTS_PER_POINT = 5;

function attends({ plan }: Party, teacher: Party): boolean {
  return plan?.activity.does === 'learn' && plan.activity.teacher === teacher.sheet.id;
}

/** The days that either of the two is away. */
function daysLost(teacher: Party, student: Party): number {
  return Math.max(teacher.plan?.days ?? 0, student.plan?.days ?? 0);
}

/** What a Teaching specialty that fits the lesson might name. */
function usesOf({ kind, name }: Subject, students: number): string[] {
  const type = bookAbility(name)?.type;
  return [
    ...present(name, kind === 'Art' && 'hermetic art', type && `${type} abilit`),
    ...(students === 1 ? ['single student', 'one student', 'one to one', 'one on one'] : []),
  ];
}

function instructed(teacher: Party, student: Party, lesson: Doing<'teach' | 'train'>, students: number): Spent {
  const { sheet } = teacher;
  requireFit(sheet, 'study');
  const subject = subjectOf(student.sheet, lesson.subject);
  if (subject.kind === 'Art') requireArts(student.sheet);
  if (subject.kind === 'Mastery' && !student.sheet.spells.some(({ name }) => subject.name.startsWith(name)))
    forbid({ why: 'spell unknown', name: student.sheet.name, spell: subject.name.replace(/ Mastery$/, '') });
  const isTraining = lesson.does === 'train';
  const specialty = isTraining
    ? []
    : presumedSpecialty(sheet, 'Teaching', usesOf(subject, students), teacher.plan?.spec);
  const teaching = abilityInUse(sheet, 'Teaching') + sum(countedParts(specialty));
  const most = isTraining ? 1 : Math.max(1, STUDENTS_PER_POINT * teaching);
  if (students > most)
    forbid({
      why: 'too many students',
      most,
      specialty: makingUp(specialty, students / STUDENTS_PER_POINT - teaching),
    });
  const spent = studied(
    planStudy(student.sheet, subject, {
      source: isTraining ? 'training' : 'teaching',
      level: subjectOf(sheet, lesson.subject).rated.score,
      teacher: (sheet.characteristics.Com ?? 0) + teaching,
      students,
      extra: [
        ...(isTraining ? [] : partIfMissing(sheet, 'Com', 'teacher')),
        ...virtueParts(sheet, 'teaching', undefined),
        ...(isTraining ? [] : partsOf(auraLacking(sheet, 'Teaching', teacher.aura))),
        ...teachingParts(teacher.laboratory),
      ],
      incomprehensible: has(sheet, 'incomprehensible'),
      monthsLost: monthsLost({ days: daysLost(teacher, student) }),
    }),
  );
  const unjudged = [
    ...uncounted(specialty).map((each) => ({ ...each, label: `teacher’s ${each.label}` })),
    ...uneaseBetween(sheet, student.sheet),
  ];
  return {
    ...spent,
    working: spent.working.map((total) => ({ ...total, unjudged: [...(total.unjudged ?? []), ...unjudged] })),
  };
}

export function knownSpell(sheet: Sheet, name: string): KnownSpell {
  return (
    sheet.spells.findLast((spell) => spell.name === name) ??
    forbid({ why: 'spell unknown', name: sheet.name, spell: name })
  );
}

function taughtSpells(teacher: Party, student: Party, lesson: Doing<'teach spells'>): Spent {
  for (const { sheet } of [teacher, student]) {
    requireArts(sheet);
    requireMayWork(sheet);
  }
  const extra = distractionParts(daysLost(teacher, student));
  const totalOf = (party: Party, arts: SpellArts): Part[] => {
    const { parts } = setUpBench(
      party,
      { extra, manner: party === student ? 'taught' : undefined },
      { activity: 'spell', arts },
    );
    return has(teacher.sheet, 'incomprehensible') ? halved(parts, 'Incomprehensible') : parts;
  };
  const spells = lesson.spells.map((name) => ({ ...knownSpell(teacher.sheet, name), focus: false }));
  const requireWithin = (some: readonly KnownSpell[], party: Party): void => {
    const levels = addUp(some.map(({ level }) => level));
    const most = Math.max(...some.map((spell) => sum(totalOf(party, spell))));
    if (levels > most)
      forbid({ why: 'too many levels', levels, most, of: party === student ? 'learning' : 'teaching' });
  };
  requireWithin(spells, teacher);
  for (const spell of spells) {
    requireMayLearn(student.sheet, spell);
    requireWithin([spell], student);
    requireWithin(
      spells.filter(({ technique, form }) => technique === spell.technique && form === spell.form),
      teacher,
    );
  }
  const sheet = withLearned(student.sheet, spells);
  const spent: Spent = {
    sheet,
    events: sheet.spells.slice(student.sheet.spells.length).map((spell) => ({ is: 'spell', spell })),
    working: spells.map((spell) => ({ name: `Lab Total for ${spell.name}`, parts: totalOf(student, spell) })),
  };
  return exposed(spent, 'Magic Theory');
}

/** The Supernatural Abilities that come of a Major Virtue. */
const MAJOR =
  /^(corpse magic|curse.throwing|embitterment|entrancement|hex|induction|sense passions|shapeshifter|summon animals|whistle up)/i;
const LEAST_SOUND_ART = 5;

function artsOpened(master: Party, { sheet }: Party): Spent {
  requireArts(master.sheet);
  requireMayWork(master.sheet);
  if (hasArts(sheet)) forbid({ why: 'Arts already open', name: sheet.name });
  if (!isGifted(sheet)) forbid({ why: 'no Gift', name: sheet.name });
  const bench = setUpBench(master, {}, { arts: { technique: 'In', form: 'Vi', requisites: [] } });
  const total = sum(bench.parts);
  const powers = sheet.abilities.filter(realmOfAbility);
  const needs = addUp(powers.map(({ name, score }) => Math.max(5 * score, MAJOR.test(name) ? 30 : 10)));
  if (needs > 0 && total < needs)
    forbid({ why: 'obstacle', obstacle: { why: 'Lab Total', needs, short: needs - total } });
  const lost = total < 2 * needs ? powers.map(({ name }) => name) : [];
  const deficient = ARTS.filter((art) => (master.sheet.arts[art]?.score ?? 0) < LEAST_SOUND_ART);
  const flaws = deficient.map((art) => `Deficient ${isTechnique(art) ? 'Technique' : 'Form'} (${ART_NAMES[art]})`);
  return {
    sheet: {
      ...sheet,
      arts: Object.fromEntries(ARTS.map((art) => [art, { score: 0, bonus: 0, xp: 0 }])),
      abilities: sheet.abilities.filter(({ name }) => !lost.includes(name)),
      virtues: [...sheet.virtues.filter((virtue) => !lost.includes(virtue)), ...flaws],
    },
    events: [{ is: 'Arts opened', deficient, lost }],
    working: needs > 0 ? [{ name: 'The master’s Lab Total', parts: bench.parts }] : [],
  };
}

function lessonTo(teacher: Party, student: Party, lesson: Lesson, students: number): Spent {
  if (lesson.does === 'teach' || lesson.does === 'train') return instructed(teacher, student, lesson, students);
  if (students > 1) forbid({ why: 'too many students', most: 1 });
  return lesson.does === 'open Arts' ? artsOpened(teacher, student) : taughtSpells(teacher, student, lesson);
}

function attending(season: Season, teacher: Party, lesson: Lesson): Party[] {
  return lesson.students.flatMap((id) => season.party(id) ?? []).filter((student) => attends(student, teacher));
}

export function learn(season: Season, { teacher: id }: Doing<'learn'>): Spent {
  const teacher = season.party(id) ?? forbid({ why: 'gone', what: 'character' });
  const lesson = teacher.plan?.activity;
  if (!lesson || !('students' in lesson) || lesson.does === 'study' || !lesson.students.includes(season.sheet.id))
    forbid({ why: 'awaits', whom: 'teacher' });
  return lessonTo(teacher, season, lesson, attending(season, teacher, lesson).length);
}

/** `served` is whether any student has learned from it. If none has, the first one's lesson says why. */
export function teach(season: Season, lesson: Lesson, served: boolean): Spent {
  if (!served) {
    const students = lesson.students.flatMap((id) => season.party(id) ?? []);
    if (students.length === 0) forbid({ why: 'gone', what: 'character' });
    for (const student of students) lessonTo(season, student, lesson, students.length);
    forbid({ why: 'awaits', whom: 'students' });
  }
  return exposed(
    { sheet: season.sheet, events: [], working: [] },
    lesson.does === 'train' ? lesson.subject : 'Teaching',
  );
}
