// Definitive Edition, Long-Term Events: Advancement.

import { addUp, clamp } from '../../lib/numbers.js';
import { bookAbility, realmOfAbility } from '../abilities.js';
import { asDecided, type Judgement } from '../judgement.js';
import { xpForScore } from '../scales.js';
import { hasArts, type Rated, type Sheet } from '../sheet.js';
import { type Part, part, partIfAny, sum } from '../total.js';
import { countedParts, virtueParts } from '../virtues/bearing.js';
import { isBook, SOURCES, type Source } from '../virtues/entries/study.js';
import { has } from '../virtues/held.js';
import { recognise } from '../virtues/recognise.js';
import { requireFit } from './fitness.js';
import { type Learned, type Lesson, type LessonChoices, learn, lessonFor } from './lesson.js';
import { forbid, type LimitedSource } from './reasons.js';
import { presenceParts, requireAbleToLearn, studyJudgements } from './student.js';
import { isLanguage, type Subject } from './subject.js';

export function isStudyVirtue(name: string): boolean {
  return recognise(name)?.virtue.on?.study !== undefined;
}

/** A season with a source that needs no die. */
interface Study {
  source: Exclude<Source, 'vis'>;
  /** The Source Quality, or this subject's share of it. */
  quality?: number | undefined;
  /** A summa's level, or the teacher's or master's score: the Gain Limit. */
  level?: number | undefined;
  /** The teacher's Communication + Teaching. */
  teacher?: number | undefined;
  students?: number | undefined;
  /** Whether it is done in the presence of the Art, if the player says. */
  presence?: boolean | undefined;
  /** The book's author, or the teacher, has that Flaw. */
  incomprehensible?: boolean | undefined;
  /** What the teacher's Virtues and laboratory add to the Source Quality. */
  extra?: readonly Part[] | undefined;
  /** Months lost to distractions. */
  monthsLost?: number | undefined;
  /** What this subject takes of the Advancement Total, where that is split. */
  share?: number | undefined;
}

export const EXPOSURE = 2;
const USUAL_PRACTICE = 4;
const MASTERY_PRACTICE = 5;
const AREA_LORE_PRACTICE = 7;
/** Of a language, among those who speak it. */
export const MOST_PRACTICE = 8;
/** The most of an adventure's Source Quality that one subject can take. */
export const ADVENTURE_SHARE = 5;

export function usualPractice({ kind }: Subject): number {
  return kind === 'Mastery' ? MASTERY_PRACTICE : USUAL_PRACTICE;
}

/** The highest Source Quality that practicing the subject could have, wherever it is done. */
export function bestPractice(subject: Subject): number {
  if (subject.kind === 'Mastery' || /^(?:craft|profession)\b/i.test(subject.name)) return MASTERY_PRACTICE;
  if (isLanguage(subject) !== false) return MOST_PRACTICE;
  return /\blore\b/i.test(subject.name) ? AREA_LORE_PRACTICE : USUAL_PRACTICE;
}

/** What Independent Study adds to a whole season's adventures, before that is shared out. */
export function adventureBonus(sheet: Sheet): number {
  return has(sheet, 'independentStudy') ? 3 : 0;
}

function isLimited(source: Source): source is LimitedSource {
  return source === 'summa' || source === 'training' || source === 'teaching';
}

/** The least score from which one can teach or train. */
function leastToTeach(kind: Subject['kind']): number {
  return kind === 'Art' ? 5 : 2;
}

function sourcesFor(kind: Subject['kind']): Source[] {
  const barred: Source[] = kind === 'Art' ? ['practice', 'training'] : ['vis'];
  return SOURCES.filter((source) => !barred.includes(source));
}

export function requireSource({ kind, name }: Subject, source: Source): void {
  const allowed = sourcesFor(kind);
  if (!allowed.includes(source)) forbid({ why: 'wrong source', subject: name, source, allowed });
}

function requireLevel({ kind, name, rated }: Subject, { source, level, students = 1 }: Study): void {
  if (source === 'teaching' && kind === 'Art' && students > 1) forbid({ why: 'Art taught to many' });
  if (!isLimited(source)) {
    if (level !== undefined) forbid({ why: 'level without limit', source });
    return;
  }
  if (level === undefined) forbid({ why: 'level missing', source, example: Math.max(5, rated.score + 3) });
  const needs = Math.max(rated.score + 1, source === 'summa' ? 1 : leastToTeach(kind));
  if (level < needs) forbid({ why: 'nothing to gain', subject: name, score: rated.score, source, needs });
}

function sourceQuality(subject: Subject, { source, quality, level = 0, teacher, students = 1 }: Study): Part[] {
  if (quality !== undefined) {
    if (source === 'adventure' && quality > ADVENTURE_SHARE) forbid({ why: 'adventure share', most: ADVENTURE_SHARE });
    return [part('Source Quality', quality)];
  }
  if (source === 'exposure') return [part('exposure', EXPOSURE)];
  if (source === 'practice') return [part('practice', usualPractice(subject))];
  if (source === 'adventure') return [part('adventure', ADVENTURE_SHARE)];
  if (source === 'training') return [part('master’s score', level), part('training', 3)];
  if (source !== 'teaching') forbid({ why: 'quality missing', source });
  if (teacher === undefined) forbid({ why: 'teacher missing' });
  const few = students === 1 ? [part('one student', 6)] : students === 2 ? [part('two students', 3)] : [];
  return [part('teacher’s Com and Teaching', teacher), part('teaching', 3), ...few];
}

/** Learning Supernatural Abilities: a first season in one is hindered by the powers that the student already has. */
function firstSeason(sheet: Sheet, { name, rated }: Subject, source: Source, parts: readonly Part[]): Part[] {
  if (rated.score > 0 || bookAbility(name)?.type !== 'supernatural') return [];
  if (source !== 'teaching' && source !== 'training') forbid({ why: 'supernatural untaught', subject: name });
  const scores = (all: readonly Rated[]): number => addUp(all.map(({ score }) => score));
  const hindrance = [
    ...partIfAny('Supernatural Abilities', -scores(sheet.abilities.filter(realmOfAbility))),
    ...partIfAny('Hermetic Arts', hasArts(sheet) ? -Math.max(15, scores(Object.values(sheet.arts))) : 0),
  ];
  const needs = xpForScore(1, 'ability') - sum(hindrance);
  if (sum(parts) < needs) forbid({ why: 'supernatural too slow', subject: name, needs, quality: sum(parts) });
  return hindrance;
}

/** The parts of the Advancement Total, before anything that multiplies it. */
export function advancementTotal(
  sheet: Sheet,
  subject: Subject,
  study: Study,
  judgements: readonly Judgement[] = [],
): Part[] {
  const { source, monthsLost = 0 } = study;
  requireSource(subject, source);
  requireLevel(subject, study);
  const parts = [
    ...sourceQuality(subject, study),
    ...(study.extra ?? []),
    ...virtueParts(sheet, 'study', { source }),
    ...presenceParts(sheet, subject, source, study.presence),
    ...countedParts(judgements),
  ];
  parts.push(...firstSeason(sheet, subject, source, parts));
  if ((source === 'teaching' || isBook(source)) && has(sheet, 'poorStudent')) {
    parts.push(...partIfAny('Poor Student', -clamp(sum(parts) - 1, 0, 3)));
  }
  if (study.incomprehensible) parts.push(part('Incomprehensible (half)', -Math.ceil(Math.max(0, sum(parts)) / 2)));
  parts.push(...partIfAny('distraction', -Math.floor((Math.max(0, sum(parts)) * monthsLost) / 3)));
  return [...parts, ...partIfAny('other subjects', study.share === undefined ? 0 : study.share - sum(parts))];
}

/** With no source, `quality` is an Advancement Total that comes of no season's work, such as a story's reward. */
export interface StudyWork extends Omit<Study, 'source'>, Pick<LessonChoices, 'affinity' | 'insight'> {
  source: Study['source'] | undefined;
  decided?: readonly Judgement[] | undefined;
}

export interface Studied {
  /** Of the Advancement Total. */
  parts: Part[];
  lesson: Lesson;
  learned: Learned;
  judgements: Judgement[];
}

/** A whole season of study, from who may do it to the sheet that it leaves. */
export function planStudy(sheet: Sheet, subject: Subject, work: StudyWork): Studied {
  const { source, presence } = work;
  requireFit(sheet, source === undefined || source === 'adventure' ? 'adventure' : 'study');
  requireAbleToLearn(sheet, subject, source, presence);
  const judgements = asDecided(studyJudgements(sheet, subject, source, presence), work.decided);
  const parts = source
    ? advancementTotal(sheet, subject, { ...work, source }, judgements)
    : [part('', work.quality ?? 0)];
  const lesson = lessonFor(sheet, subject.name, work);
  return { parts, lesson, learned: learn(sheet, lesson, sum(parts), judgements), judgements };
}
