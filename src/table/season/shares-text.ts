// A season whose experience can be shared out: `adventure Brawl 3, Awareness 2`, `practice Latin`, `work at Hunt, Survival`.
import { code } from '../../lib/markup.js';
import { addUp } from '../../lib/numbers.js';
import { refuse } from '../../lib/refusal.js';
import type { Activity } from '../../rules/seasons/board/activity.js';
import { bestPractice, EXPOSURE, MOST_PRACTICE, usualPractice } from '../../rules/seasons/study.js';
import { subjectOf } from '../../rules/seasons/subject.js';
import { listed } from '../household.js';
import { subjectsIn } from '../subjects.js';
import type { Planner } from './activity-text.js';
import { number, subject, withNumber } from './plan-words.js';

function hasRepeats(shares: readonly { subject: string }[]): boolean {
  return new Set(shares.map((each) => each.subject)).size < shares.length;
}

const MOST_ADVENTURE = 10;

export function adventure(planner: Planner, typed: string): Activity {
  // `8: Brawl 5, Awareness 3` gives the award first, and `Brawl 5 Awareness 3` leaves out the commas.
  const [, award, rest = typed] = /^(\d+)\b[:,]? ?(.+)$/.exec(typed) ?? [];
  const pieces = listed(rest, /,|(?<=\d) (?:and )?/);
  const shares = pieces.map((share) => {
    // It makes room for what Independent Study adds.
    if (share.endsWith(' 0')) return { subject: subject(planner, share.slice(0, -2)), quality: 0 };
    const [name, quality = (pieces.length === 1 && number(award)) || 5] = withNumber(share);
    return { subject: subject(planner, name), quality };
  });
  const points = addUp(shares.map(({ quality }) => quality));
  if (award && points !== Number(award))
    refuse(
      `Those shares come to ${points}, not ${award}. Give each subject's: ${code('adventure Brawl 3, Awareness 2')}.`,
    );
  if (points > MOST_ADVENTURE || hasRepeats(shares))
    refuse(
      `An adventure gives at most ${MOST_ADVENTURE} points, and each subject once: ${code('adventure Brawl 3, Awareness 2')}.`,
    );
  return { does: 'adventure', shares };
}

function sharesIn(planner: Planner, typed: string): { subject: string; quality: number | undefined }[] {
  return subjectsIn(planner.character, typed)
    .map(withNumber)
    .map(([name, quality]) => ({ subject: subject(planner, name), quality }));
}

export function practice(planner: Planner, typed: string): Activity {
  const named = sharesIn(planner, typed);
  const last = named.at(-1)?.quality;
  if (named.length === 1 && named[0]) {
    if ((last ?? 0) > MOST_PRACTICE) refuse(`Practice has a Source Quality of at most ${MOST_PRACTICE}.`);
    return { does: 'study', source: 'practice', ...named[0] };
  }
  // The lowest of the subjects' Source Qualities is the season's.
  const subjects = named.map((each) => subjectOf(planner.character, each.subject));
  const [least, most] = [Math.min(...subjects.map(usualPractice)), Math.min(...subjects.map(bestPractice))];
  // In `Latin and Greek 8`, the one figure is for both.
  const isEven = named.slice(0, -1).every(({ quality }) => quality === undefined);
  const shares = named.map(({ subject: name, quality = 0 }, place) => ({
    subject: name,
    quality: isEven ? Math.ceil(((last ?? least) - place) / named.length) : quality,
  }));
  const points = addUp(shares.map(({ quality }) => quality));
  if (points < least || points > most || shares.some(({ quality }) => quality < 1) || hasRepeats(shares))
    refuse(
      `Practicing those gives ${most > least ? `${least} to ${most}` : most} points in all. Name each once, with its share: ${code('practice Awareness 3, Brawl 1')}.`,
    );
  return { does: 'study together', source: 'practice', shares };
}

export function exposure(planner: Planner, typed: string): Activity {
  const named = sharesIn(planner, typed);
  const share = EXPOSURE / named.length;
  if (share < 1 || hasRepeats(named) || named.some(({ quality = share }) => quality !== share))
    refuse(`Work gives ${EXPOSURE} points, in one subject or split between two: ${code('work at Hunt, Survival')}.`);
  if (named.length === 1 && named[0]) return { does: 'study', source: 'exposure', subject: named[0].subject };
  return { does: 'study together', source: 'exposure', shares: named.map((each) => ({ ...each, quality: share })) };
}
