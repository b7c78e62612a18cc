// Definitive Edition, Long-Term Events: Aging.

import * as z from 'zod';
import { extended } from '../../lib/objects.js';
import type { Characteristic } from '../characteristics.js';
import { type Check, type Outcome, rollCheck, withJudgements } from '../check.js';
import type { Dice } from '../dice.js';
import { isOn, judgement } from '../judgement.js';
import type { Realm } from '../realms.js';
import type { Sheet } from '../sheet.js';
import { type Part, part, partIfAny, partSchema } from '../total.js';
import { judgements, virtueParts } from '../virtues/bearing.js';
import { has, held } from '../virtues/held.js';
import { canBeWarped } from '../warping.js';
import { agePart, type Crisis, rollCrisis } from './crisis.js';
import {
  addAgingPoint,
  decrepitudeScore,
  FATAL_DECREPITUDE,
  pointsToNextDecrepitude,
  spreadAgingPoints,
} from './decrepitude.js';

const USUAL_ONSET = 35;
const FAERIE_ONSET = 50;
const NEPHILIM_ONSET = 150;
const NEPHILIM_INTERVAL = 10;
/** Before aging sets in, a higher total counts as this. */
const HARMLESS_TOTAL = 9;

const NAMED_POINTS: Record<number, Characteristic[]> = {
  14: ['Qik'],
  15: ['Sta'],
  16: ['Per'],
  17: ['Pre'],
  18: ['Str', 'Sta'],
  19: ['Dex', 'Qik'],
  20: ['Com', 'Pre'],
  21: ['Int', 'Per'],
};

interface AgingEffect {
  /** Apparent age rises by a year. */
  looksOlder: boolean;
  /** One Aging Point in each. */
  named: Characteristic[];
  /** Aging Points that the player places. */
  anywhere: number;
  inCrisis: boolean;
}

/** The Aging Table's row, for one who has gained `agingPoints` in all so far. */
export function agingEffect(total: number, agingPoints: number): AgingEffect {
  const inCrisis = total === 13 || total >= 22;
  const single = total >= 10 && total <= 12 ? 1 : 0;
  const anywhere = inCrisis ? pointsToNextDecrepitude(agingPoints) : single;
  return { looksOlder: total >= 3, named: NAMED_POINTS[total] ?? [], anywhere, inCrisis };
}

export function agingOnset(sheet: Sheet): number {
  if (has(sheet, 'bloodOfTheNephilim')) return NEPHILIM_ONSET;
  return has(sheet, 'strongFaerieBlood') ? FAERIE_ONSET : USUAL_ONSET;
}

/** Two years of aging pass in each year. */
export function agesTwice(sheet: Sheet): boolean {
  return has(sheet, 'ageQuickly') || has(sheet, 'demonicBlood');
}

/** What may call for one more roll in a year, if the troupe says that it has. */
export function extraRollFor(sheet: Sheet): string | undefined {
  return (held(sheet, 'banefulCircumstances')[0] ?? held(sheet, 'leperMagus')[0])?.virtue.name;
}

export const BEE_KING_YEARS = 100;

/** A Bee King does not outlive the birthday that follows this winter. */
export function isLastYear(sheet: Sheet, age: number): boolean {
  return has(sheet, 'beeKing') && age + 1 >= BEE_KING_YEARS;
}

/** Beings with Might do not age unless they are part mortal, and nobody ages past the last level of Decrepitude. */
export function whyNoAging(
  sheet: Sheet,
): 'is dead' | 'has Might' | 'is dying of old age' | 'is bedridden by age' | undefined {
  if (sheet.dead) return 'is dead';
  if (sheet.might && !has(sheet, 'demonicBlood') && !has(sheet, 'bloodOfTheNephilim')) return 'has Might';
  if (decrepitudeScore(sheet.decrepitude) < FATAL_DECREPITUDE) return undefined;
  return has(sheet, 'deathProphecy') ? 'is bedridden by age' : 'is dying of old age';
}

/** The Longevity Ritual's bonus, which does nothing for the Nephilim. */
function ritualBonus(sheet: Sheet): number {
  return has(sheet, 'bloodOfTheNephilim') ? 0 : sheet.longevity;
}

export function yearsBetweenRolls(sheet: Sheet): number {
  return has(sheet, 'bloodOfTheNephilim') ? NEPHILIM_INTERVAL : 1;
}

/** Under a Longevity Ritual one rolls at any age. */
export function mustRollAging(sheet: Sheet, age: number): boolean {
  return (age >= agingOnset(sheet) && age % yearsBetweenRolls(sheet) === 0) || ritualBonus(sheet) > 0;
}

const RITUAL_WARPING = part('the ritual', 1);
const SUSCEPTIBLE = part('Susceptibility to Warping', 1);

/** A point more for each realm that has warped the character this year. */
export function susceptibility(sheet: Sheet, realms: number): Part[] {
  return has(sheet, 'susceptibilityToWarping') ? partIfAny(SUSCEPTIBLE.label, realms) : [];
}

export function yearlyByRealm(sheet: Sheet): Partial<Record<Realm, Part>> {
  return {
    ...(ritualBonus(sheet) > 0 && { magic: RITUAL_WARPING }),
    ...(has(sheet, 'raisedFromTheDead') && { divine: part('Raised from the Dead', 1) }),
  };
}

/** The Warping Points that a year brings by itself. */
export function yearlyWarping(sheet: Sheet): Part[] {
  if (!canBeWarped(sheet)) return [];
  const parts = Object.values(yearlyByRealm(sheet));
  return [...parts, ...susceptibility(sheet, parts.length)];
}

/** The Wealthy and the Poor may live at a covenant, but it does not support them, so they do not age as its folk do. */
export function livesOnOwnMeans(sheet: Sheet): boolean {
  return (['wealthy', 'poor', 'fluctuatingFortune'] as const).some((each) => has(sheet, each));
}

/** Half a laboratory's Health joins the Living Conditions of the magus who works in it. */
export function conditionsWithLab(conditions: number, labHealth: number): number {
  return conditions + Math.floor(labHealth / 2);
}

export const agingDetailSchema = z.strictObject({
  age: z.int().min(0),
  /** Too young to take any harm. */
  young: z.boolean(),
  /** Every Aging Point gained before this roll. */
  agingPoints: z.int().min(0),
  /** Under a Longevity Ritual. */
  ritual: z.boolean(),
  /** What the year brings, if this roll ends it. Where it is absent, that is a ritual's point. */
  warping: z.array(partSchema).optional(),
  unaging: z.boolean().optional(),
  leprosy: z.boolean().optional(),
  /** Whether apparent age rises, where a Virtue or Flaw decides that in place of the table. */
  looksOlder: z.boolean().optional(),
  /** A Death Prophecy keeps death off. */
  prophecy: z.literal(true).optional(),
  /** A Bee King's century is up. */
  lastYear: z.literal(true).optional(),
});
export type AgingDetail = z.infer<typeof agingDetailSchema>;

export function agingCheck(sheet: Sheet, age: number): { check: Check; detail: AgingDetail } {
  const parts = [
    agePart(age),
    ...partIfAny('Living Conditions', -sheet.livingConditions),
    ...partIfAny('Longevity Ritual', -ritualBonus(sheet)),
    ...partIfAny('bronze cord', -(sheet.cords?.bronze ?? 0)),
    ...virtueParts(sheet, 'aging', { conditionsGiven: true }),
  ];
  const detail = {
    age,
    young: age < agingOnset(sheet),
    agingPoints: sheet.decrepitude,
    ritual: ritualBonus(sheet) > 0,
  };
  return { check: { die: 'stress', parts, botchDice: [] }, detail };
}

/** The Role-Bound look their age, though they are Unaging. */
function looksOlderFor(sheet: Sheet): boolean | undefined {
  if (has(sheet, 'boundToRole')) return true;
  return has(sheet, 'unaging') || has(sheet, 'beeKing') ? false : undefined;
}

interface Winter {
  /** Living Conditions were given, so that no Virtue or Flaw need stand for them. */
  conditionsGiven: boolean;
  /** It is the year's last roll, or its only one. */
  endsYear: boolean;
}

/** A character's roll in play, with the year's Warping and whatever the troupe must judge. */
export function winterCheck(
  sheet: Sheet,
  age: number,
  { conditionsGiven, endsYear }: Winter,
): { check: Check; detail: AgingDetail } {
  const { check, detail } = agingCheck(sheet, age);
  const warping = endsYear ? yearlyWarping(sheet) : [];
  const offered = judgements(sheet, 'aging', { conditionsGiven });
  if (endsYear && warping.length === 0 && has(sheet, 'susceptibilityToWarping') && canBeWarped(sheet)) {
    offered.push(judgement('susceptibilityToWarping', 'Warped this year', { flaw: true }));
  }
  return {
    check: withJudgements(check, offered),
    detail: extended(detail, {
      warping,
      unaging: has(sheet, 'unaging'),
      leprosy: has(sheet, 'leprosy'),
      looksOlder: looksOlderFor(sheet),
      lastYear: isLastYear(sheet, age) || undefined,
      prophecy: has(sheet, 'deathProphecy') || undefined,
    }),
  };
}

export interface Aging extends Outcome, AgingEffect {
  crisis: Crisis | undefined;
  /** The crisis cannot kill, and so passes the Unaging by. */
  harmless: boolean;
  /** Leprosy's, with a crisis. */
  heavyWound: boolean;
  warping: Part[];
}

export function rollAging(check: Check, detail: AgingDetail, dice: Dice): Aging {
  const { age, young, agingPoints, ritual, unaging = false, leprosy = false } = detail;
  // It cannot botch, whatever an amendment says.
  const { die, total, verdict } = rollCheck(check.botchDice.length > 0 ? { ...check, botchDice: [] } : check, dice);
  const effect = agingEffect(young ? Math.min(total, HARMLESS_TOTAL) : total, agingPoints);
  const crisis = effect.inCrisis ? rollCrisis(age, decrepitudeScore(agingPoints + effect.anywhere), dice) : undefined;
  const yearly = detail.warping ?? (ritual ? [RITUAL_WARPING] : []);
  return {
    die,
    total,
    verdict,
    ...effect,
    looksOlder: detail.looksOlder ?? effect.looksOlder,
    crisis,
    harmless: unaging && crisis !== undefined && crisis.spellLevel === undefined,
    heavyWound: leprosy && crisis !== undefined,
    warping: isOn(check.judgements, 'susceptibilityToWarping') ? [...yearly, SUSCEPTIBLE] : yearly,
  };
}

/** The table's effect on a sheet. A crisis spends the Longevity Ritual. */
export function applyAgingEffect(sheet: Sheet, effect: AgingEffect): Sheet {
  const aged = spreadAgingPoints(effect.named.reduce(addAgingPoint, sheet), effect.anywhere);
  return effect.inCrisis ? { ...aged, longevity: 0 } : aged;
}

/** The year itself: a birthday after the winter spent at `age`, and its Warping Points. */
export function growOlder(sheet: Sheet, age: number, { looksOlder = true, warping = 0 } = {}): Sheet {
  const apparentAge = (sheet.apparentAge ?? age) + (looksOlder ? 1 : 0);
  return { ...sheet, age: age + 1, apparentAge, warping: sheet.warping + warping };
}
