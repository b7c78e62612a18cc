// Working out everyone's season, and putting what it comes to in the records. A forecast does the same, and is dropped.

import type { Context } from '../../bot/context.js';
import { homeAura, laboratoryOf } from '../../bot/covenant.js';
import { groupBy } from '../../lib/lists.js';
import { extended } from '../../lib/objects.js';
import { Refusal } from '../../lib/refusal.js';
import { eachInSlices } from '../../lib/slices.js';
import { sameName } from '../../lib/text.js';
import { Cup } from '../../rolls/cup.js';
import { nextSeason, type SagaDate, seasonsBetween } from '../../rules/calendar.js';
import { lastingAfter } from '../../rules/magic/lasting.js';
import { NO_AURA } from '../../rules/realms.js';
import { DAYS_IN_A_SEASON, dateOf, type Plan, planFor } from '../../rules/seasons/board/career.js';
import { BoardForbidden, forbid } from '../../rules/seasons/board/reasons.js';
import type { Party, Season, Volume } from '../../rules/seasons/board/season.js';
import { servedBy, spend } from '../../rules/seasons/board/spend.js';
import { has } from '../../rules/virtues/held.js';
import { usedAfter } from '../../rules/virtues/uses.js';
import type { Character } from '../../saga/character.js';
import { ifAny } from '../../saga/entry.js';
import type { Roll } from '../../saga/roll.js';
import { hasRead, isAuthor, workOf } from '../covenant/library.js';
import { keepSpent } from './keep.js';
import { rolledSeason } from './rolled.js';
import { mayMeet, toldOf, workingOf } from './wording.js';
import { keepsSeasons } from './year-end.js';

/** One character's season. */
export interface Row {
  /** As the season found them. */
  character: Character;
  plan: Plan;
  told: string[];
  working: string[];
  /** Why it came to nothing. */
  refusal?: Refusal | undefined;
  roll?: Roll | undefined;
}

/** Whether it lacks only another's plan. */
export function isAwaiting({ refusal }: Row): boolean {
  return refusal instanceof BoardForbidden && refusal.reason.why === 'awaits';
}

export function volumeFor(context: Context, character: Character, key: string): Volume {
  const book = context.get('books', key) ?? forbid({ why: 'gone', what: 'book' });
  return {
    book,
    work: workOf([key, book]),
    hasRead: hasRead(character, [key, book]),
    isAuthor: isAuthor(character, book),
  };
}

function tractatusBy(context: Context, character: Character, subject: string): number {
  const own = [...context.all('books')].filter(
    ([, book]) => book.kind === 'tractatus' && isAuthor(character, book) && sameName(book.subject, subject),
  );
  return new Set(own.map(workOf)).size;
}

type Member = Party & { sheet: Character };

function everyone(context: Context, visit: (character: Character) => void): Promise<void> {
  return eachInSlices(context.all('characters').values(), visit);
}

async function partiesAt(context: Context, date: SagaDate): Promise<Map<string, Member>> {
  const halves = context.settings.half_aura;
  const parties = new Map<string, Member>();
  await everyone(context, (sheet) => {
    if (sheet.dead) return;
    const plan = planFor(sheet, date);
    const aura = plan?.aura ?? homeAura(context, sheet) ?? NO_AURA;
    parties.set(sheet.id, {
      sheet,
      plan,
      aura,
      halves,
      laboratory: laboratoryOf(context, sheet),
      timeOfYear: date.season,
    });
  });
  return parties;
}

function dropPastPlans(context: Context, date: SagaDate): Promise<void> {
  return everyone(context, ({ id, plans }) => {
    const left = plans?.filter(
      (plan) => seasonsBetween(date, dateOf(plan.id) ?? nextSeason(date.year, date.season)) > 0,
    );
    if (left?.length !== plans?.length) context.set(['characters', id, 'plans'], left);
  });
}

/** Nobody stays tired for a season, and no spell of a Moon or less outlasts one. Wounds need their rolls. */
function rest(context: Context, date: SagaDate): Promise<void> {
  const isKept = keepsSeasons(context);
  return everyone(context, (each) => {
    const isFresh = each.fatigue + each.longTermFatigue + each.mightSpent === 0 && !each.lasting;
    if (each.dead || isFresh || !(isKept || planFor(each, date))) return;
    const lasting = ifAny(lastingAfter(each, DAYS_IN_A_SEASON));
    // Only vis restores the levels lost to a Hunger, and the sheet does not say which they are.
    const longTermFatigue = has(each, 'hungerForMagic') ? each.longTermFatigue : 0;
    context.patch('characters', each.id, { fatigue: 0, longTermFatigue, mightSpent: 0, lasting });
  });
}

function renewUses(context: Context, { season }: SagaDate): Promise<void> {
  return everyone(context, (character) => {
    if (character.used)
      context.patch('characters', character.id, {
        used: usedAfter(character, season === 'winter' ? 'year' : 'day', Date.parse(context.at)),
      });
  });
}

/** Every plan for the date, hidden NPCs' too. One that cannot work changes nothing. Only a real season has dice. */
export async function workSeason(context: Context, date: SagaDate, isReal: boolean): Promise<Row[]> {
  await rest(context, date);
  const parties = await partiesAt(context, date);
  const planned = [...parties.values()].filter((party): party is Member & { plan: Plan } => party.plan !== undefined);
  const helpers = groupBy(planned, ({ plan }) => (plan.activity.does === 'help' ? plan.activity.magus : ''));
  const rows = new Map<string, Row>();

  const work = (member: Member & { plan: Plan }): Pick<Row, 'told' | 'working' | 'roll'> => {
    // Another's season may have touched them already, with a ritual or an explosion.
    const sheet = context.get('characters', member.sheet.id) ?? member.sheet;
    const isNear = (other: Member | undefined): boolean => other !== undefined && mayMeet(sheet, other.sheet);
    const season: Season & { sheet: Character } = {
      sheet,
      plan: member.plan,
      aura: member.aura,
      halves: member.halves,
      laboratory: member.laboratory,
      timeOfYear: date.season,
      party: (id) => (isNear(parties.get(id)) ? parties.get(id) : undefined),
      volume: (key) => volumeFor(context, sheet, key),
      helpersOf: (id) => helpers.get(id)?.filter(isNear) ?? [],
      tractatusOn: (subject) => tractatusBy(context, sheet, subject),
      dice: isReal ? new Cup(context.app.random, {}).dice : undefined,
    };
    const { activity } = member.plan;
    if (activity.does === 'study vis' || activity.does === 'search') return rolledSeason(context, season, activity);
    const served = servedBy(activity).some((id) => {
      const row = rows.get(id);
      if (!row || row.refusal) return false;
      const theirs = row.plan.activity;
      return activity.does === 'help' || (theirs.does === 'learn' && theirs.teacher === sheet.id);
    });

    const spent = spend(season, activity, served);
    return { told: [...toldOf(spent), ...keepSpent(context, season, spent, date)], working: workingOf(spent) };
  };

  const waits = ({ plan }: { plan: Plan }): number => Math.sign(servedBy(plan.activity).length);
  const inTurn = planned.toSorted((one, other) => waits(one) - waits(other));
  await eachInSlices(inTurn, (member) => {
    const row = { character: member.sheet, plan: member.plan };
    try {
      rows.set(member.sheet.id, extended(row, work(member)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      rows.set(member.sheet.id, { ...row, told: [], working: [], refusal: error });
    }
  });
  await dropPastPlans(context, date);
  await renewUses(context, date);
  return planned.flatMap(({ sheet }) => rows.get(sheet.id) ?? []);
}

export interface Foreseen {
  date: SagaDate;
  rows: Row[];
}

/** The seasons from now on, if nothing were left to chance. `first` makes any changes that it is to suppose. */
export async function forecast(context: Context, seasons: number, first?: () => Promise<void>): Promise<Foreseen[]> {
  const foreseen: Foreseen[] = [];
  await context.rehearseAtLength(async () => {
    await first?.();
    await eachInSlices(datesFrom(context.settings, seasons), async (date) =>
      foreseen.push({ date, rows: await workSeason(context, date, false) }),
    );
  });
  return foreseen;
}

export function datesFrom({ year, season }: SagaDate, seasons: number): SagaDate[] {
  return seasons > 0 ? [{ year, season }, ...datesFrom(nextSeason(year, season), seasons - 1)] : [];
}
