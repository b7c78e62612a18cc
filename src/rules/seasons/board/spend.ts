// From a plan to what its season comes to.

import { addUp, clamp } from '../../../lib/numbers.js';
import { planReading } from '../../covenant/reading.js';
import { partIfAny, sum } from '../../total.js';
import { requireAbleToRead } from '../fitness.js';
import { ADVENTURE_SHARE, adventureBonus, planStudy, type StudyWork } from '../study.js';
import { subjectOf } from '../subject.js';
import type { Activity, Doing } from './activity.js';
import { labSeason } from './lab-work.js';
import { help, requireArts } from './laboratory.js';
import { refine } from './refining.js';
import { copy, write, writeUp } from './scribing.js';
import { monthsLost, type Season, type Spent, studied } from './season.js';
import { learn, teach } from './teaching.js';

/** Work from a page, besides study and a project with a Laboratory Text. */
const READING: readonly Activity['does'][] = ['copy', 'translate', 'write up'];

function study(
  sheet: Spent['sheet'],
  work: Omit<Doing<'study'>, 'does'> & Pick<StudyWork, 'extra' | 'share'>,
  months = 0,
): Spent {
  const subject = subjectOf(sheet, work.subject);
  if (subject.kind === 'Art') requireArts(sheet);
  return studied(planStudy(sheet, subject, { ...work, source: work.source, monthsLost: months }));
}

/** The season so far, with a share of it in one more subject. */
function withShare(all: Spent, work: Parameters<typeof study>[1], months = 0): Spent {
  const { sheet, events, working } = study(all.sheet, work, months);
  const named = working.map((total) =>
    total.parts.length > 1 ? { ...total, name: `${total.name} in ${work.subject}` } : total,
  );
  return { sheet, events: [...all.events, ...events], working: [...all.working, ...named] };
}

/**
 * Each half of exposure has an Advancement Total of its own. Practice has one, which is split, and whatever raises or
 * lowers that falls to the first subject.
 */
function studyTogether(sheet: Spent['sheet'], { source, shares }: Doing<'study together'>, months: number): Spent {
  let all: Spent = { sheet, events: [], working: [] };
  if (source === 'exposure') return shares.reduce((sofar, each) => withShare(sofar, { ...each, source }, months), all);
  const quality = addUp(shares.map((each) => each.quality));
  const whole = planStudy(sheet, subjectOf(sheet, shares[0]?.subject ?? ''), { source, quality, monthsLost: months });
  let [left, promised] = [Math.max(0, sum(whole.parts)), quality];
  // Each takes what is left over from the shares that are promised to those after it.
  for (const { subject, quality: asked } of shares) {
    promised -= asked;
    const share = Math.max(0, left - promised);
    left -= share;
    all = withShare(all, { subject, source, quality, share }, months);
  }
  return all;
}

/** Any bonus to the award goes to the first subjects that have room for it. */
function adventure(sheet: Spent['sheet'], { shares }: Doing<'adventure'>): Spent {
  let all: Spent = { sheet, events: [], working: [] };
  let left = adventureBonus(sheet);
  for (const share of shares) {
    const bonus = clamp(ADVENTURE_SHARE - share.quality, 0, left);
    left -= bonus;
    all = withShare(all, { ...share, source: 'adventure', extra: partIfAny('Independent Study', bonus) });
  }
  return left > 0 ? { ...all, events: [...all.events, { is: 'unshared', points: left }] } : all;
}

function read(season: Season, { book, ...choices }: Doing<'read'>): Spent {
  const volume = season.volume(book);
  const spent = studied(
    planReading(season.sheet, volume.book, volume, {
      ...choices,
      spec: season.plan.spec,
      monthsLost: monthsLost(season.plan),
    }),
  );
  return { ...spent, events: [...spent.events, { is: 'read', work: volume.work }] };
}

/** Those whose seasons must be worked out first: a teacher's students, and a helper's magus. */
export function servedBy(activity: Activity): readonly string[] {
  if (activity.does === 'help') return [activity.magus];
  return 'students' in activity && activity.does !== 'study' ? activity.students : [];
}

/** Study from vis and the search for it are rolls of their own. `served` is whether one of `servedBy` went ahead with it. */
export function spend(
  season: Season,
  activity: Exclude<Activity, Doing<'study vis' | 'search'>>,
  served: boolean,
): Spent {
  if (READING.includes(activity.does)) requireAbleToRead(season.sheet);
  switch (activity.does) {
    case 'nothing':
      return { sheet: season.sheet, events: [], working: [] };
    case 'study':
      return study(season.sheet, activity, monthsLost(season.plan));
    case 'study together':
      return studyTogether(season.sheet, activity, monthsLost(season.plan));
    case 'adventure':
      return adventure(season.sheet, activity);
    case 'read':
      return read(season, activity);
    case 'teach':
    case 'train':
    case 'teach spells':
    case 'open Arts':
      return teach(season, activity, served);
    case 'learn':
      return learn(season, activity);
    case 'help':
      return help(season, activity, served);
    case 'refine':
      return refine(season);
    case 'write':
      return write(season, activity);
    case 'write up':
      return writeUp(season, activity);
    case 'copy':
      return copy(season, activity);
    default:
      return labSeason(season, activity);
  }
}
