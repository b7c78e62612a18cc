// Definitive Edition, Combat: a fighter's checks, from the sheet, the weapon, and any spells and Virtues in force.

import { highestBy } from '../../lib/numbers.js';
import { ART_NAMES, type Form } from '../arts.js';
import { baseBotchDice, type Check } from '../check.js';
import { penalties } from '../condition.js';
import type { Judgement } from '../judgement.js';
import { lastingParts, lastingSize } from '../magic/lasting.js';
import type { Aura } from '../realms.js';
import { resistanceRulings } from '../resistance.js';
import { type CombatLine, hasArts, type Sheet } from '../sheet.js';
import { type Part, part, partIfAny, sum } from '../total.js';
import { asRuled, countedParts, virtueParts } from '../virtues/bearing.js';
import type { BodyHooks } from '../virtues/entries/body.js';
import { withBearings } from '../virtues/roll.js';
import { untrainedParts } from '../virtues/untrained.js';
import { type Tally, usesToday } from '../virtues/uses.js';
import { WEAPONS } from './arms.js';
import { bookLine, combatParts, combatTotals, combatUse, formBonus, skillParts, soakParts } from './totals.js';
import { COMBAT_HOOKS, type CombatHook, combatBearings, spellSideJudgements } from './virtues.js';

/** The Virtues and Flaws that the troupe may rule on, as they have been ruled for this fight. */
function judged(sheet: Sheet & Tally, line: CombatLine, hook: CombatHook, aura?: Aura): Judgement[] {
  // A blow says whether it is a grapple, so that needs no ruling.
  const offered = combatBearings(sheet, line, hook, aura).judged.filter(({ id }) => id !== 'slippery');
  // What can be used only once is a button on the roll, but for Damage, which has no roll.
  return asRuled(sheet, offered).map((each) =>
    each.once && (hook !== 'damage' || usesToday(sheet, each.label) > 0) ? { ...each, on: false } : each,
  );
}

function ruledParts(sheet: Sheet, line: CombatLine, hook: 'damage' | 'soak'): Part[] {
  return countedParts(judged(sheet, line, hook));
}

/** Initiative has been rolled by now. A ruling holds for the whole fight, so an ambush is only a button on its blow. */
export function openToRuling(sheet: Sheet, line: CombatLine, aura?: Aura): Judgement[] {
  const offered = COMBAT_HOOKS.filter((hook) => hook !== 'initiative').flatMap((hook) =>
    judged(sheet, line, hook, aura).filter(({ id, once }) => id !== 'ambushPredator' && (!once || hook === 'damage')),
  );
  return [...offered, ...spellSideJudgements(sheet, aura), ...resistanceRulings(sheet)];
}

/** By name, whether each counts. */
export function rulingsOn(sheet: Sheet, line: CombatLine, aura?: Aura): Map<string, boolean> {
  const rulings = new Map<string, boolean>();
  for (const { label, on } of openToRuling(sheet, line, aura)) rulings.set(label, on || !!rulings.get(label));
  return rulings;
}

/** Those that count on the next blow's Damage alone, if they are ruled to. */
export function featsOf(sheet: Sheet, line: CombatLine): Judgement[] {
  return judged(sheet, line, 'damage').filter(({ once }) => once);
}

/** What a fighter holds until told otherwise: the best weapon on foot, in attack and defense together, and for melee if there is one. */
export function usualLine(sheet: Sheet): CombatLine {
  const armed = sheet.combat.filter(({ bonuses }) => bonuses.attack !== undefined);
  const onFoot = armed.filter(({ mounted }) => !mounted);
  const melee = onFoot.filter((line) => !combatUse(line).missile && line.weapon !== 'Kick');
  const lines = [melee, onFoot, armed].find((each) => each.length > 0) ?? [bookLine('Fist')];
  return highestBy(lines, (line) => {
    const { attack = 0, defense = 0, damage = 0 } = combatTotals(sheet, line);
    return attack + defense + damage;
  });
}

function checkOf(
  sheet: Sheet,
  line: CombatLine,
  hook: 'initiative' | 'attack' | 'defense',
  parts: Part[],
  aura?: Aura,
): Check {
  const check: Check = {
    die: 'stress',
    parts: [...parts, ...virtueParts(sheet, 'anyRoll', undefined), ...penalties(sheet)],
    botchDice: [
      ...baseBotchDice(undefined),
      ...(hook === 'initiative' ? [] : untrainedParts(sheet, line.ability)),
      ...lastingParts(sheet, 'botchDice'),
    ],
  };
  return withBearings(check, {
    certain: combatBearings(sheet, line, hook).certain,
    judged: judged(sheet, line, hook, aura),
  });
}

/** With no weapon named, a magus is taken to be casting, which has no modifier. */
export function initiativeCheck(sheet: Sheet, named?: CombatLine): Check {
  const line = named ?? (hasArts(sheet) ? bookLine('Dodge') : usualLine(sheet));
  const casting = !named && hasArts(sheet) ? virtueParts(sheet, 'castingSpeed', undefined) : [];
  return checkOf(sheet, line, 'initiative', [...combatParts(sheet, line, 'init'), ...casting]);
}

export function attackCheck(sheet: Sheet, line: CombatLine, aura?: Aura): Check {
  return checkOf(
    sheet,
    line,
    'attack',
    [...combatParts(sheet, line, 'attack'), ...lastingParts(sheet, 'attack')],
    aura,
  );
}

/** What a fighter is struck with. */
export interface Threat {
  /** Where it happens. */
  aura?: Aura | undefined;
  /** Absent for magic, heat and whatever else. */
  by?: 'weapon' | 'impact' | undefined;
  missile?: boolean | undefined;
  /** What it is made of, or the Form that covers it. */
  form?: Form | undefined;
  /** An arrow or a javelin, whose head is metal but which flies as wood. */
  hasShaft?: boolean | undefined;
  armor?: 'none' | 'half' | undefined;
  /** Ignem is fire, unless it is this. */
  cold?: 'natural' | 'magical' | undefined;
  exposure?: BodyHooks['exposure'] | undefined;
  /** What it threatens in place of a wound. */
  danger?: BodyHooks['withstanding'] | undefined;
}

/** The sheet's own, which may hold a bonus, or else the book's. */
export function bareHanded(sheet: Sheet, weapon: 'Dodge' | 'Fist' | 'Grapple'): CombatLine {
  return sheet.combat.find((line) => line.weapon === weapon) ?? bookLine(weapon);
}

/** The line whose Ability and specialty defend. A missile is dodged, or taken on the shield, and never parried. */
export function skillAgainst(line: CombatLine, { missile }: Threat): CombatLine {
  return missile ? { ...line, name: 'Dodge', weapon: 'Dodge' } : line;
}

/** Against a missile the Ability and a shield count, but not the weapon, or a specialty in it. */
export function defenseCheck(
  sheet: Sheet,
  held: CombatLine,
  { missile, form, hasShaft, danger, aura }: Threat = {},
): Check {
  const line = held.bonuses.defense === undefined ? bareHanded(sheet, 'Dodge') : held;
  const all = combatParts(sheet, line, 'defense', skillAgainst(line, { missile }));
  const parts = all.filter(({ label }) => !missile || label !== line.weapon);
  return checkOf(
    sheet,
    line,
    'defense',
    [
      ...parts,
      ...(danger ? virtueParts(sheet, 'withstanding', danger) : []),
      ...lastingParts(sheet, 'defense', hasShaft ? 'He' : form),
    ],
    aura,
  );
}

/** What the spells in force add to a weapon. */
export function lastingDamage(sheet: Sheet, line: CombatLine): Part[] {
  const own = (line.weapon && WEAPONS[line.weapon].damage) ?? 0;
  return (isUnarmed(line) ? [] : (sheet.lasting ?? [])).flatMap(({ name, figures }) =>
    partIfAny(name, figures.doublesWeapon ? Math.max(own, figures.damage ?? 0) : figures.damage),
  );
}

/** Before the Attack Advantage. In a scuffle a weapon adds nothing. */
export function damageParts(sheet: Sheet, line: CombatLine, isHeldBack = false): Part[] {
  const parts = combatParts(sheet, line, 'damage');
  const ruled = ruledParts(sheet, line, 'damage');
  if (isHeldBack) return [...parts.filter(({ label }) => label !== line.weapon), ...ruled];
  return [...parts, ...ruled, ...lastingDamage(sheet, line)];
}

export function soakAgainst(sheet: Sheet, { form, armor, exposure }: Threat): Part[] {
  const protection = sheet.armor?.protection ?? 0;
  const lost = armor === 'half' ? Math.ceil(protection / 2) : protection;
  return [
    ...soakParts(sheet),
    ...(armor ? partIfAny('armor that is no help', -lost) : []),
    ...(form ? partIfAny(ART_NAMES[form], formBonus(sheet, form)) : []),
    ...(exposure ? virtueParts(sheet, 'exposure', exposure) : []),
    ...ruledParts(sheet, bookLine('Dodge'), 'soak'),
    ...lastingParts(sheet, 'soak', form),
  ];
}

export function sizeOf(sheet: Sheet): number {
  return sheet.size + lastingSize(sheet);
}

/** The Combat Ability, as exertion and a trained group count it: with its specialty, and without Ride. */
export function combatAbility(sheet: Sheet, { mounted: _, ...line }: CombatLine): number {
  return sum(skillParts(sheet, line));
}

/** Fists, feet, or whatever a creature is born with. */
export function isUnarmed({ weapon, ability }: CombatLine): boolean {
  return weapon ? WEAPONS[weapon].strength === Number.NEGATIVE_INFINITY : (ability ?? 'Brawl') === 'Brawl';
}

/** The Form whose bonus a magus adds to Soak against it. */
export function materialOf(sheet: Sheet, line: CombatLine): Form {
  if (!isUnarmed(line)) return /^(?:Club|Cudgel|Staff)$/.test(line.weapon ?? '') ? 'He' : 'Te';
  return sheet.kind === 'creature' && line.weapon !== 'Fist' ? 'An' : 'Co';
}

/** A typed figure stands for all that the sheet would give. */
export function typedCheck(figure: number): Check {
  return { die: 'stress', parts: [part('', figure)], botchDice: baseBotchDice(undefined) };
}

export function withParts(check: Check, parts: readonly Part[]): Check {
  return { ...check, parts: [...check.parts, ...parts] };
}

/** With so many botch dice to start from, if that is given. */
export function withBotchDice(check: Check, botch: number | undefined): Check {
  return { ...check, botchDice: [...baseBotchDice(botch), ...check.botchDice.slice(1)] };
}
