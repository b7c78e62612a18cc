// From who attacks whom, and how, to the plan of a roll.

import type { Context } from '../../bot/context.js';
import type { Plan } from '../../rolls/make.js';
import type { Form } from '../../rules/arts.js';
import { ruledBy } from '../../rules/check.js';
import {
  lineFor,
  prepareAttack,
  reachParts,
  requireCanBeHurt,
  targetOf,
  wardParts,
} from '../../rules/combat/attack.js';
import type { AttackKind } from '../../rules/combat/blow.js';
import { afterTurn, grappleOn, standingParty } from '../../rules/combat/field.js';
import { lettingLoose } from '../../rules/combat/fight.js';
import { afterSplit, defendersOf } from '../../rules/combat/groups.js';
import type { Target } from '../../rules/combat/harm.js';
import { forbid } from '../../rules/combat/reasons.js';
import { featsOf, isUnarmed, type Threat, typedCheck, withBotchDice, withParts } from '../../rules/combat/scores.js';
import { combatUse } from '../../rules/combat/totals.js';
import { inTheSaddle, lineInHand } from '../../rules/combat/weapons.js';
import { animationOf } from '../../rules/magic/lasting.js';
import { penetrates } from '../../rules/penetration.js';
import type { CombatLine } from '../../rules/sheet.js';
import { part, partIfAny } from '../../rules/total.js';
import { has } from '../../rules/virtues/held.js';
import { differences } from '../../saga/changes.js';
import { type Effect, put, useEffects } from '../../saga/effects.js';
import { ifAny } from '../../saga/entry.js';
import { auraHere } from '../auras.js';
import { resistanceOf } from '../resisting.js';
import type { BlowDetail } from './blow-roll.js';
import { deedOf, idsOf } from './deed.js';
import { defendingHard, exertionOwed } from './exertion.js';
import {
  type Acting,
  byItself,
  fieldHere,
  fightEffects,
  keeperOf,
  type TableFighter,
  type TableParty,
} from './here.js';
import { strikeOf } from './power-blow.js';

/** Figures that stand in for a sheet's. */
export interface Typed {
  attack?: number | undefined;
  damage?: number | undefined;
  defense?: number | undefined;
  soak?: number | undefined;
  size?: number | undefined;
}

export interface Manner extends Typed {
  line?: CombatLine | undefined;
  kind?: AttackKind | undefined;
  exert?: 'attack' | 'defense' | undefined;
  mounted?: boolean | undefined;
  distance?: number | undefined;
  form?: Form | undefined;
  /** Of a magical weapon, and any Magic Resistance in place of the target's own. */
  penetration?: number | undefined;
  resistance?: number | undefined;
  /** How many strike as one untrained group. */
  blows?: number | undefined;
  modifier?: number | undefined;
  botch?: number | undefined;
}

/** Someone with no sheet. */
export function namedTarget(name: string): Target {
  return { name, defense: typedCheck(0), soak: [], victims: [{ name, size: 0, levels: 5 }] };
}

export function asTyped(target: Target, { defense, soak, size }: Typed): Target {
  return {
    ...target,
    defense: defense === undefined ? target.defense : typedCheck(defense),
    soak: soak === undefined ? target.soak : [part('', soak)],
    victims: target.victims.map((victim) => ({ ...victim, size: size ?? victim.size })),
  };
}

interface Sides {
  /** Undefined for one with no sheet. */
  attacker: TableParty | undefined;
  /** A name alone, for one with no sheet. */
  defender: TableParty | string;
  charge?: TableParty | undefined;
  isFought?: boolean;
}

const DANGERS: Record<string, Threat['danger']> = { trip: 'falling', grapple: 'grapple' };

function planBlow(
  context: Context,
  { attacker, defender, charge, isFought = false }: Sides,
  manner: Manner,
  kind: BlowDetail['kind'] = manner.kind,
  strike = attacker && strikeOf(context, attacker, kind, manner.line),
): Plan<BlowDetail> {
  const animation = attacker && animationOf(attacker.vanguard.sheet);
  const name = typeof defender === 'string' ? defender : defender.name;
  const exert = manner.exert === 'attack';
  const line = strike ? inTheSaddle(strike.line, manner.mounted) : manner.line;
  const power = strike?.power;
  const magic = animation ?? power;
  const { attack, damage, distance, form = magic?.form, penetration = magic?.penetration } = manner;
  const aura = auraHere(context);
  const own = attacker && line && prepareAttack(attacker, { line, kind, exert, distance, form, aura }, name);
  if (own && attack === undefined && ruledBy(own.check, 'futile'))
    forbid({ why: 'blind shot', name: attacker.vanguard.name, weapon: line.name });
  const threat: Threat = {
    ...(own?.threat ?? { by: 'weapon', form, missile: line && combatUse(line).missile }),
    aura,
    danger: kind && DANGERS[kind],
  };
  const struck = [defender, charge].filter((party) => typeof party === 'object');
  for (const { vanguard } of struck) requireCanBeHurt(vanguard);
  const asked = own?.asked ?? (line ? reachParts(line, distance, name) : []);
  const check = withParts(attack === undefined && own ? own.check : withParts(typedCheck(attack ?? 0), asked), [
    ...(struck[0] ? wardParts(struck[0], threat) : []),
    ...partIfAny('modifier', manner.modifier),
  ]);
  const facing = (party: TableParty): Target => {
    // What was typed is about whoever was aimed at, and not their defenders.
    const typed = party === (charge ?? defender) ? manner : {};
    const resists =
      penetration !== undefined &&
      !penetrates(penetration, typed.resistance ?? resistanceOf(context, party.vanguard.sheet, threat.form));
    return asTyped({ ...targetOf(party, threat), ...(resists && { resists }) }, typed);
  };
  return {
    check: withBotchDice(check, manner.botch),
    character: attacker?.vanguard.sheet,
    effects: power && (() => power.effects),
    marks: { others: idsOf(struck), keeper: keeperOf(context, attacker) },
    detail: {
      ...deedOf(context, attacker?.name ?? context.seat.name, struck, isFought),
      kind,
      weapon: line?.name,
      spines: (line && isUnarmed(line) && has(struck[0]?.vanguard.sheet, 'spiny')) || undefined,
      distance,
      exerted: exert || undefined,
      damage: damage === undefined ? (own?.damage ?? []) : [part('', damage)],
      blows: manner.blows ?? (attacker?.members.length ?? 1) * (animation?.blows ?? 1),
      target: typeof defender === 'string' ? asTyped(namedTarget(name), manner) : facing(defender),
      charge: charge && facing(charge),
      tired: attacker && exert ? idsOf([attacker]) : undefined,
      owed: exertionOwed(context, struck[0]),
      chargeOwed: exertionOwed(context, charge),
    },
  };
}

/** Only a blow can slip past defenders: a hold or a maneuver is made on them. */
function chargeFor(aimedAt: TableFighter, kind: BlowDetail['kind']): TableParty | undefined {
  return !kind || kind === 'scuffle' ? byItself(aimedAt) : undefined;
}

/** A blow that is no fighter's turn. In a fight, it too meets its target's defenders. */
export function planLoneBlow(context: Context, sides: Sides, manner: Manner): Plan<BlowDetail> {
  const field = fieldHere(context);
  const aimedAt = typeof sides.defender === 'object' && sides.defender.vanguard;
  const guards = field && aimedAt && aimedAt.out !== 'disengaged' && defendersOf(field, aimedAt.id);
  if (!guards || guards.members.some(({ id }) => id === aimedAt.id)) return planBlow(context, sides, manner);
  return planBlow(context, { ...sides, defender: guards, charge: chargeFor(aimedAt, manner.kind) }, manner);
}

/** A feat of strength is spent on the blow, whether or not that lands. */
function featEffects({ at }: Context, fighter: TableFighter): Effect[] {
  const { id, sheet } = fighter;
  return featsOf(sheet, lineInHand(fighter))
    .filter(({ on }) => on)
    .flatMap((feat) => [put(['characters', id, 'ruled', feat.label], false, true), ...useEffects(id, feat, at)]);
}

/** A fighter's turn. Defenders take the blow for their charge, and one who is grappled can only try to break free. */
export function planAttack(
  context: Context,
  { field, party }: Acting,
  aimedAt: TableFighter,
  asked: Manner,
): Plan<BlowDetail> {
  const { id, name, turn } = party.vanguard;
  const isSameShot = turn.target === aimedAt.id && combatUse(lineFor(asked.kind, asked.line, party)).missile;
  const mounted = (asked.mounted ?? turn.mounted) || undefined;
  const manner = { ...asked, mounted, distance: asked.distance ?? (isSameShot ? turn.distance : undefined) };
  const wanted = aimedAt.out === 'asleep' ? byItself(aimedAt) : standingParty(field, aimedAt);
  if (wanted === party) forbid({ why: 'own party', name: aimedAt.name });
  const held = grappleOn(field, id);
  if (held && !wanted.members.includes(held.by)) forbid({ why: 'grappled', name, by: held.by.name });
  const guards = held ? undefined : defendersOf(field, aimedAt.id);
  const isGuarded = guards !== undefined && guards !== party && guards !== wanted;
  const kind = held ? 'break free' : manner.kind;
  const defender = held ? byItself(held.by) : isGuarded ? guards : wanted;
  const charge = isGuarded ? chargeFor(aimedAt, kind) : undefined;
  const attacker = { ...party, vanguard: { ...party.vanguard, turn: { ...turn, mounted } } };
  const strike = strikeOf(context, attacker, kind, manner.line);
  const plan = planBlow(
    context,
    { attacker, defender, charge, isFought: true },
    held ? { ...manner, distance: undefined } : manner,
    kind,
    strike,
  );

  const { detail } = plan;
  if (kind === 'grapple' || kind === 'break free') {
    const victim = held ? party.vanguard : defender.vanguard;
    const hold = grappleOn(field, victim.id);
    if (!held && hold && hold.by.id !== id) forbid({ why: 'held by another', name: victim.name, by: hold.by.name });
    detail.strength = hold?.strength;
    detail.grapple = { held: victim.id, by: held?.by.id ?? id, before: field.fight.grapples[victim.id] };
  }
  if (kind === 'split') {
    const path = ['fights', context.seat.scene, 'groups'] as const;
    detail.won = ifAny(differences({ path, from: field.fight.groups, to: afterSplit(field, party, defender) }));
  }
  let after = afterTurn(field, party, {
    target: charge ? aimedAt.id : defender.members.includes(aimedAt) ? aimedAt.id : defender.vanguard.id,
    attacked: true,
    distance: manner.distance,
    tries: undefined,
    weapon: manner.line?.name ?? turn.weapon,
    mounted,
  });
  if (kind !== 'grapple' && !isUnarmed(strike.line)) after = lettingLoose(after, id);
  if (manner.exert === 'defense') after = defendingHard(after, field.round, party, manner.line);
  const effects = [...fightEffects(context, after), ...featEffects(context, party.vanguard)];
  return { ...plan, effects: (key) => [...effects, ...(plan.effects?.(key) ?? [])] };
}
