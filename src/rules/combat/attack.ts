// Definitive Edition, Combat: setting up an attack, with Missile Combat, Exertion and Non-Lethal Combat.

import { shorten } from '../../lib/text.js';
import type { Form } from '../arts.js';
import type { Check } from '../check.js';
import { helplessness } from '../condition.js';
import { whyNoMoreConfidence } from '../confidence.js';
import { levelsToSpend } from '../fatigue.js';
import { LIMITS } from '../limits.js';
import { animationOf } from '../magic/lasting.js';
import type { Aura } from '../realms.js';
import type { CombatLine } from '../sheet.js';
import { type Part, part, partIfAny } from '../total.js';
import { asSideRoll } from '../virtues/side-roll.js';
import { WEAPONS } from './arms.js';
import type { Blow } from './blow.js';
import type { Combatant, Party } from './field.js';
import { groupBonus } from './groups.js';
import { type Target, type Victim, victimOf } from './harm.js';
import { isImmune, possibleImmunities } from './immunity.js';
import { forbid } from './reasons.js';
import {
  attackCheck,
  bareHanded,
  combatAbility,
  damageParts,
  defenseCheck,
  isUnarmed,
  materialOf,
  skillAgainst,
  soakAgainst,
  type Threat,
  withParts,
} from './scores.js';
import { combatUse } from './totals.js';
import { lineDefending, lineInHand } from './weapons.js';

const PER_INCREMENT = -3;
const HOLDING_BACK = -3;
/** Lords of Men, Helpless Characters. There is no die. */
const HELPLESS_DEFENSE = -10;
/** In paces, with a step and a long weapon. */
export const MELEE_REACH = 3;

export function rangeParts(paces: number | undefined, increment: number | undefined): Part[] {
  return paces && increment ? partIfAny('range', PER_INCREMENT * (Math.ceil(paces / increment) - 1)) : [];
}

/** Every member pays a Fatigue level, and the vanguard's Ability counts again. */
export function exertion({ vanguard, members }: Party, line: CombatLine): Part {
  for (const { name, sheet } of members) if (levelsToSpend(sheet) === 0) forbid({ why: 'cannot exert', name });
  const ability = combatAbility(vanguard.sheet, line);
  if (ability <= 0) forbid({ why: 'nothing to exert', name: vanguard.name, ability: line.ability ?? 'Combat Ability' });
  return part('exertion', ability);
}

/** The fallen can still burn, but not the dead, nor a thing that magic has set fighting. */
export function requireCanBeWounded({ name, sheet, lastRound }: Combatant): void {
  if (sheet.dead) forbid({ why: 'fallen', name, state: 'dead' });
  if (lastRound !== undefined || animationOf(sheet)) forbid({ why: 'animated', name });
}

/** The fallen are out of the fight, but a sleeper can be struck. */
export function requireCanBeHurt(fighter: Combatant): void {
  const state = helplessness(fighter.sheet);
  if (state && state !== 'asleep') forbid({ why: 'fallen', name: fighter.name, state });
  requireCanBeWounded(fighter);
}

/** With whatever it holds, its group's bonus and any exertion. */
export function partyDefense(party: Party, threat: Threat): Check {
  const { sheet, turn } = party.vanguard;
  if (helplessness(sheet)) return { die: 'none', parts: [part('helpless', HELPLESS_DEFENSE)], botchDice: [] };
  const line = lineDefending(party.vanguard);
  return withParts(defenseCheck(sheet, line, threat), [
    ...groupBonus(party, 'defense', threat),
    ...partIfAny('exertion', turn.exerted && combatAbility(sheet, skillAgainst(line, threat))),
  ]);
}

function exposedTo({ id, name, sheet }: Combatant, threat: Threat): Victim {
  const victim = victimOf(id, name, sheet);
  if (isImmune(sheet, threat)) return { ...victim, immune: true };
  const hazards = possibleImmunities(sheet, threat);
  return hazards.length > 0
    ? { ...victim, hazard: shorten(hazards.filter(Boolean).join(' or '), LIMITS.label) }
    : victim;
}

export function targetOf(party: Party, threat: Threat): Target {
  const { sheet } = party.vanguard;
  return {
    name: party.name,
    defense: asSideRoll(sheet, partyDefense(party, threat)),
    soak: soakAgainst(sheet, threat),
    victims: party.members.map((member) => exposedTo(member, threat)),
    confidence:
      helplessness(sheet) || whyNoMoreConfidence(undefined, 0, sheet)
        ? undefined
        : Math.min(sheet.confidenceScore, sheet.confidence),
  };
}

/** What a spell on the target takes off any attack. */
export function wardParts({ vanguard }: Party, { missile }: Threat): Part[] {
  return (vanguard.sheet.lasting ?? []).flatMap(({ name, figures: { attackers } }) =>
    partIfAny(name, missile ? attackers?.missile : attackers?.melee),
  );
}

export interface AttackRequest {
  line: CombatLine;
  kind?: Blow['kind'] | undefined;
  exert?: boolean | undefined;
  aura?: Aura | undefined;
  /** In paces. */
  distance?: number | undefined;
  /** What the weapon is made of, if not the usual. */
  form?: Form | undefined;
}

/** Grapples, maneuvers with no weapon named, and an archer's struggles are made with Brawl. */
export function lineFor(kind: Blow['kind'], named: CombatLine | undefined, { vanguard }: Party): CombatLine {
  const own = (weapon: 'Grapple' | 'Fist'): CombatLine => bareHanded(vanguard.sheet, weapon);
  if (kind === 'grapple') return own('Grapple');
  const held = lineInHand(vanguard);
  if (kind === 'break free') return named ?? (combatUse(held).missile ? own('Fist') : held);
  if (named || !kind || kind === 'split' || kind === 'scuffle') return named ?? held;
  return isUnarmed(held) ? held : own('Fist');
}

/** The penalty for a missile's range. Any other weapon must reach. */
export function reachParts(line: CombatLine, paces: number | undefined, name: string): Part[] {
  const weapon = line.name;
  if (!paces) return [];
  if (!combatUse(line).missile) return paces > MELEE_REACH ? forbid({ why: 'out of reach', name, weapon, paces }) : [];
  return rangeParts(paces, (line.weapon && WEAPONS[line.weapon].range) ?? forbid({ why: 'no increment', weapon }));
}

/** The attacker's share of a blow. `asked` is the parts of the check that count even on top of a typed Attack. */
export function prepareAttack(
  party: Party,
  { line, kind, exert, distance, form, aura }: AttackRequest,
  targetName: string,
): { check: Check; asked: Part[]; damage: Part[]; threat: Threat } {
  const { sheet } = party.vanguard;
  const { missile } = combatUse(line);
  const weapon = line.name;
  if (line.bonuses.attack === undefined) forbid({ why: 'no attack', weapon });
  if (missile && kind) forbid({ why: 'melee only', weapon });
  const range = reachParts(line, distance, targetName);
  // A bludgeon is the nearest thing to a sap in the weapon table.
  const isHeldBack = kind === 'scuffle' && !isUnarmed(line) && line.weapon !== 'Bludgeon' && line.weapon !== 'Gauntlet';
  const asked = [
    ...(exert ? [exertion(party, line)] : []),
    ...range,
    ...partIfAny('holding back', isHeldBack ? HOLDING_BACK : 0),
  ];
  return {
    check: withParts(attackCheck(sheet, line, aura), [...groupBonus(party, 'attack'), ...asked]),
    asked,
    damage: damageParts(sheet, line, isHeldBack),
    threat: {
      by: 'weapon',
      missile,
      hasShaft: line.ability === 'Bows' || line.weapon === 'Javelin',
      form: form ?? materialOf(sheet, line),
    },
  };
}
