// A season in words: what was planned, and what came of it.

import { hiddenWith } from '../../bot/characters.js';
import type { Context } from '../../bot/context.js';
import { bold, code } from '../../lib/markup.js';
import { capitalise, count, figure, listOf, present, signed } from '../../lib/text.js';
import { dieInBrief, sumText } from '../../rolls/wording.js';
import { ART_NAMES } from '../../rules/arts.js';
import type { SagaDate } from '../../rules/calendar.js';
import { type Book, bookName } from '../../rules/covenant/book.js';
import { describeJudgement } from '../../rules/judgement.js';
import type { Activity } from '../../rules/seasons/board/activity.js';
import { DISCOVERED } from '../../rules/seasons/board/aftermath.js';
import { dateId } from '../../rules/seasons/board/career.js';
import type { Event, Spent } from '../../rules/seasons/board/season.js';
import { disasterOf } from '../../rules/seasons/lab/experiment.js';
import { CORDS } from '../../rules/seasons/lab/familiar.js';
import { ITEM_KINDS } from '../../rules/seasons/lab/item.js';
import { sum } from '../../rules/total.js';
import type { Character } from '../../saga/character.js';
import { same } from '../../saga/same.js';
import { obstacleWords } from '../obstacles.js';
import { gorgiasticLine } from '../reminders.js';
import { describeSpell } from '../spells/spell-text.js';

export function dateText(date: SagaDate): string {
  return capitalise(dateId(date));
}

/** A season is shared only among the open, or among one storyguide's hidden NPCs. */
export function mayMeet(one: Character, other: Character): boolean {
  return same(hiddenWith(one), hiddenWith(other));
}

/** `read Embers`. Names are looked up now, so that none outlives its character's hiding or erasure. */
export function activityText(context: Context, character: Character, activity: Activity): string {
  const who = (...ids: string[]): string =>
    listOf(
      ids.map((id) => {
        const other = context.get('characters', id);
        return other && mayMeet(character, other) ? other.name : 'someone';
      }),
    );
  const titles = (...keys: string[]): string[] =>
    keys.map((key) => {
      const book = context.get('books', key);
      return book ? bookName(book) : 'a book that is gone';
    });
  switch (activity.does) {
    case 'nothing':
      return 'nothing';
    case 'study':
      if (activity.source === 'exposure') return `work at ${activity.subject}`;
      if (activity.source === 'practice') return `practice ${activity.subject}`;
      return `study ${activity.subject}${activity.source ? ` (${activity.source})` : ''}`;
    case 'study together':
      return `${activity.source === 'practice' ? 'practice' : 'work at'} ${listOf(activity.shares.map(({ subject }) => subject))}`;
    case 'adventure':
      return 'adventure';
    case 'read':
    case 'translate':
      return `${activity.does} ${titles(activity.book)}`;
    case 'study vis':
      return `study ${ART_NAMES[activity.art]} from vis`;
    case 'search':
      return 'search for vis';
    case 'teach':
      return `teach ${who(...activity.students)} ${activity.subject}`;
    case 'train':
      return `train ${who(...activity.students)} in ${activity.subject}`;
    case 'teach spells':
      return `teach ${who(...activity.students)} ${listOf(activity.spells)}`;
    case 'open Arts':
      return `open the Arts of ${who(...activity.students)}`;
    case 'learn':
      return `learn from ${who(activity.teacher)}`;
    case 'help':
      return `help ${who(activity.magus)}`;
    case 'invent':
      return `invent ${activity.name ?? 'a spell'}${activity.text ? ' from a Lab Text' : ''}`;
    case 'invent together':
      return `invent ${listOf(activity.spells.map(({ name = 'a spell', text }) => `${name}${text ? ' from a Lab Text' : ''}`))}`;
    case 'enchant':
      if (activity.into) return `instill ${activity.name ?? 'an effect'} into ${activity.into}`;
      return `enchant ${activity.name ?? `a new ${ITEM_KINDS[activity.kind]}`}`;
    case 'enchant together':
      return `enchant ${listOf(activity.items.map(({ name, kind }) => name ?? `a new ${ITEM_KINDS[kind]}`))}`;
    case 'instill together':
      return `instill ${listOf(activity.effects.map(({ name = 'an effect' }) => name))} into ${activity.into}`;
    case 'open item':
      return `open ${activity.name}`;
    case 'attune':
    case 'investigate':
      return `${activity.does} ${activity.name}`;
    case 'bind':
      return activity.might === undefined ? 'strengthen the cords' : 'bind a familiar';
    case 'longevity':
      if (activity.whom) return `make a Longevity Ritual for ${who(activity.whom)}`;
      return `make a Longevity Ritual${activity.subject === 'self' ? '' : ' for another'}`;
    case 'extract':
      return 'extract vis';
    case 'refine':
      return 'refine the laboratory';
    case 'write':
      return `write ${activity.title ?? `a ${activity.kind} on ${activity.subject}`}`;
    case 'write up':
      return `write up ${listOf([...activity.spells, ...titles(...activity.books)])}`;
    case 'copy':
      return `copy ${listOf(titles(...activity.books))}${activity.quickly ? ' quickly' : ''}`;
  }
}

function bookText({ kind, subject, level, quality }: Book): string {
  if (quality === undefined) return `a ${kind === 'text' ? 'Lab Text' : 'casting tablet'} of ${subject}`;
  return `a ${kind} of ${level === undefined ? '' : `Level ${level}, `}Quality ${quality}`;
}

function disasterText(zeros: number): string {
  const { warping, heavyWounds, flaw, catastrophe } = disasterOf(zeros);
  const harm = present(count(warping, 'Warping Point'), heavyWounds > 0 && count(heavyWounds, 'Heavy Wound'));
  return present(
    `${bold('Disaster')}: the season is lost, with ${listOf(harm)} for all who were there`,
    flaw && `the laboratory is ${flaw}`,
    catastrophe && 'the storyguide picks a catastrophe',
  ).join('; ');
}

/** No laboratory's Virtues and Flaws are kept, so only its owner knows whether these are new. */
function tidiedText({ die, total, organized, spotsDefect }: Extract<Event, { is: 'tidied' }>): string {
  if (die.zeros > 0)
    return `${bold('Botch')}: it gains a Hidden Defect, so take 3 off its Safety with ${code('/lab set')}`;
  const gains = present(
    organized && `it is Highly Organized, and if it was not, add 1 to General Quality with ${code('/lab set')}`,
    spotsDefect && 'any Hidden Defect is put right',
  );
  return `Total ${figure(total)} (die ${dieInBrief(die)})${gains.length > 0 ? `: ${gains.join('; ')}` : ''}`;
}

const DISCOVERIES = {
  'Magic Theory': `${DISCOVERED.Ability} experience in Magic Theory`,
  Ability: `${DISCOVERED.Ability} experience in a related Ability`,
  Art: `${DISCOVERED.Art} experience in one of its Arts`,
  'Art level': 'a level in one of its Arts',
};

/** Nothing, for what only the working shows. */
function eventText(event: Event): string | undefined {
  switch (event.is) {
    case 'gain': {
      const { points, before, after, adjustments } = event.gain;
      if (!event.exposure && adjustments.some(({ label }) => label === 'Master of None'))
        return `${event.subject} +0: Master of None, and already raised this year`;
      if (after.score > before.score)
        return present(
          `${bold(`${event.subject} ${before.score} → ${after.score}`)} (+${points})`,
          gorgiasticLine(event.subject, event.gain),
        ).join('; ');
      return event.exposure ? undefined : `${event.subject} +${points}`;
    }
    case 'besides':
      return `${event.cause}: ${event.points} each in ${listOf(event.subjects)}`;
    case 'unshared':
      return `Independent Study has ${count(event.points, 'point')} with no room: list another subject with a share of 0`;
    case 'progress':
      return `${event.points} of ${event.of}`;
    case 'spell':
      return bold(`learns ${describeSpell(event.spell)}`);
    case 'device':
      return bold(
        `finished at Level ${event.device.level}${event.device.charges ? `, ${count(event.device.charges, 'charge')}` : ''}`,
      );
    case 'item opened':
      return `holds ${count(event.holds, 'pawn')}${event.fatigue > 0 ? `, with ${count(event.fatigue, 'Fatigue level')} for Vim vis` : ''}`;
    case 'attuned':
      return 'now the talisman';
    case 'cords':
      return bold(listOf(CORDS.map((cord) => `${cord} +${event.cords[cord]}`)));
    case 'longevity':
      return bold(`+${event.bonus} against aging`);
    case 'vis':
      return `${count(event.pawns, 'pawn')} of Vim`;
    case 'investigated': {
      const totals = event.rolls.map(({ die, total }) => (die.zeros > 0 ? 'a botch' : figure(total))).join(', ');
      if (!event.found)
        return `Totals ${totals}: the storyguide reads them against its powers, weakest first, until one falls short`;
      return `Totals ${totals}: found ${event.found.length > 0 ? `Level ${listOf(event.found.map(String))}` : 'nothing'}`;
    }
    case 'refined':
      return bold(`Refinement ${signed(event.refinement)}`);
    case 'tidied':
      return tidiedText(event);
    case 'translated':
      return bold(`reads that hand up to Level ${event.level}`);
    case 'book':
      return bold(bookText(event.book));
    case 'Arts opened':
      return present(
        bold('the Arts are open'),
        event.deficient.length > 0 && `Deficient in ${listOf(event.deficient.map((art) => ART_NAMES[art]))}`,
        event.lost.length > 0 && `loses ${listOf(event.lost)}`,
      ).join('; ');
    case 'fell short':
      return `fell short: it ${obstacleWords(event.obstacle, '').title}`;
    case 'quirk':
      return `it has ${event.quirk}`;
    case 'quirks':
      return `in all it has ${listOf(event.quirks)}`;
    case 'destroyed':
      return bold('the work is destroyed');
    case 'faerie vis':
      return 'it must all be faerie vis';
    case 'not counted':
      return `${event.flaw} is not counted`;
    case 'no benefit':
      return 'the experiment brings no benefit';
    case 'failure':
      return bold('Complete Failure');
    case 'story event':
      return `${bold('Special event')}: the storyguide picks one`;
    case 'discovery':
      return `${bold('Discovery')}: ${DISCOVERIES[event.of]}`;
    case 'disaster':
      return disasterText(event.zeros);
    case 'faerie zeros':
      return `${count(event.zeros, 'zero', 'zeros')} on Faerie Magic’s botch dice: the magus gains ${count(event.warping, 'more Warping Point')}`;
    case 'chart':
    case 'read':
      return undefined;
  }
}

export function toldOf({ events }: Spent): string[] {
  return present(...events.map(eventText));
}

export function workingOf({ working, events }: Spent): string[] {
  const unjudged = working.flatMap((total) => total.unjudged ?? []).map(describeJudgement);
  return present(
    ...working
      .filter(({ name, parts }) => name !== 'Experience' || parts.length > 1)
      .map(({ name, parts }) => `${name} ${figure(sum(parts))}${parts.length > 1 ? ` = ${sumText(parts)}` : ''}`),
    unjudged.length > 0 && `Not counted: ${listOf(unjudged)}`,
    ...events.map((event) => {
      if (event.is === 'chart')
        return `Extraordinary Results ${event.botch ? 'botch' : event.total} (die ${dieInBrief(event.die)})`;
      return event.is === 'gain' && event.exposure && `Exposure ${event.gain.points} in ${event.subject}`;
    }),
  );
}
