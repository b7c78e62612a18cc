// Definitive Edition, Combat: Groups, Defender, and Splitting Groups.
import { addUp, highestBy } from '../../lib/numbers.js';
import { abilityFor } from '../magic/caster.js';
import type { Sheet } from '../sheet.js';
import { type Part, partIfAny } from '../total.js';
import { attackersOf, type Combatant, type Field, type Party, partyOf, standingParty } from './field.js';
import { type Fight, type Group, groupsWithout, LARGEST_GROUP, omit, withTurn } from './fight.js';
import { forbid } from './reasons.js';
import { combatAbility, skillAgainst, type Threat } from './scores.js';
import { combatTotals, IN_BATTLE, soakOf } from './totals.js';
import { lineInHand } from './weapons.js';

const WIDEST_RANGE = 5;
const PER_POINT_OF_LEADERSHIP = 3;

/** Beasts are led with Animal Handling. */
function leadershipOf({ sheet }: Combatant, members: readonly Combatant[]): number {
  const leadsBeasts = members.some(
    (member) => member.sheet !== sheet && member.sheet.characteristics.Cun !== undefined,
  );
  const isBeast = sheet.characteristics.Cun !== undefined;
  return abilityFor(sheet, leadsBeasts && !isBeast ? 'Animal Handling' : 'Leadership', IN_BATTLE);
}

/** The most that the bonus can be. Undefined for a group that has no leader, or is too large for the one it has. */
export function bonusLimit({ group, members }: Party): number | undefined {
  const leader = members.find(({ id }) => id === group?.leader);
  const leadership = leader ? leadershipOf(leader, members) : 0;
  return members.length > 1 && members.length <= leadership ? PER_POINT_OF_LEADERSHIP * leadership : undefined;
}

/** A trained group's bonus, if it is on this total. The wounded give theirs in full. */
export function groupBonus(party: Party, total: 'attack' | 'defense', threat: Threat = {}): Part[] {
  if (total !== (party.group?.onDefense ? 'defense' : 'attack')) return [];
  const abilities = party.members
    .slice(1)
    .map((member) => combatAbility(member.sheet, skillAgainst(lineInHand(member), threat)));
  return partIfAny('trained group', Math.min(addUp(abilities), bonusLimit(party) ?? 0));
}

function requireComparable(members: readonly Combatant[]): void {
  const scores = members.map((member) => {
    const { init = 0, attack = 0, defense = 0, damage = 0 } = combatTotals(member.sheet, lineInHand(member));
    const totals = { Initiative: init, Attack: attack, Defense: defense, Damage: damage, Soak: soakOf(member.sheet) };
    return { name: member.name, totals };
  });
  for (const total of ['Initiative', 'Attack', 'Defense', 'Damage', 'Soak'] as const) {
    const best = highestBy(scores, ({ totals }) => totals[total]);
    const worst = highestBy(scores, ({ totals }) => -totals[total]);
    if (best.totals[total] - worst.totals[total] > WIDEST_RANGE)
      forbid({ why: 'not comparable', total, best: best.name, worst: worst.name, most: WIDEST_RANGE });
  }
}

export interface Formation {
  /** The vanguard first. */
  members: readonly Combatant[];
  leader: Combatant | undefined;
  guards: readonly Combatant[];
}

/** Whether the members are just those of a group that has been split, which may choose a new vanguard and leader. */
function isFreshPiece({ round }: Field, { group, members }: Party, formed: readonly Combatant[]): boolean {
  const isSame = members.length === formed.length && members.every((member) => formed.includes(member));
  return isSame && !!group?.split && round <= group.split.round + 1;
}

/**
 * The members leave any groups that they were in. After the first round it takes their turn, and they must be out of
 * combat. Whom the same group guards may change at any time.
 */
export function formGroup(field: Field, { members, leader, guards }: Formation): Fight {
  const vanguard = members[0] as Combatant;
  const ids = members.map(({ id }) => id);
  if (members.length > LARGEST_GROUP) forbid({ why: 'group too large', most: LARGEST_GROUP });
  if (leader && !members.includes(leader)) forbid({ why: 'leader outside', name: leader.name });
  if (guards.length > members.length) forbid({ why: 'guards too many', defenders: members.length });
  for (const { name, side } of [...members, ...guards])
    if (side !== vanguard.side) forbid({ why: 'two sides', one: vanguard.name, other: name });
  for (const charge of guards) if (members.includes(charge)) forbid({ why: 'guards itself', name: charge.name });

  const old = standingParty(field, vanguard);
  const isAsItWas = `${old.members.map(({ id }) => id)}` === `${ids}` && old.group?.leader === leader?.id;
  const isFree = isAsItWas || isFreshPiece(field, old, members);
  let after: Fight = field.fight;
  if (!isFree) {
    for (const member of members) {
      const party = standingParty(field, member);
      if (party.vanguard.turn.attacked || attackersOf(field, party).length > 0)
        forbid({ why: 'in combat', name: member.name });
      if (field.round > 1) after = withTurn({ ...after, round: field.round }, member.id, { round: field.round });
    }
    requireComparable(members);
  }
  const groups = groupsWithout(after.groups, (id) => ids.includes(id));
  if (members.length === 1 && guards.length === 0) return { ...after, groups };
  const group: Group = {
    members: ids,
    leader: leader?.id,
    onDefense: isAsItWas ? old.group?.onDefense : undefined,
    guards: guards.length > 0 ? guards.map(({ id }) => id) : undefined,
  };
  return { ...after, groups: { ...groups, [vanguard.id]: group } };
}

/** Who stands between the fighter and an attack. Defenders whose group has broken still guard, one charge each. */
export function defendersOf<S extends Sheet>(field: Field<S>, charge: string): Party<S> | undefined {
  for (const { members, guards = [] } of Object.values(field.fight.groups)) {
    const place = guards.indexOf(charge);
    if (place < 0) continue;
    const standing = members.flatMap((id) => partyOf(field, id) ?? []);
    if (standing[place]) return standing[place];
  }
  return undefined;
}

export function splitParts(attackers: number, successes: number): number {
  return Math.min(attackers, successes + 1);
}

/** The groups as they are if this attack splits the target. A second success in the round splits the same group again. */
export function afterSplit(field: Field, attacker: Party, target: Party): Fight['groups'] {
  const { round, fight } = field;
  const earlier = target.group?.split?.round === round ? target.group.split : undefined;
  const isPiece = ({ group }: Party): boolean => group?.split?.round === round && group.split.from === earlier?.from;
  const pieces = earlier ? field.parties.filter(isPiece) : [target];
  const members = pieces.flatMap((piece) => piece.members.map(({ id }) => id));
  if (members.length < 2) forbid({ why: 'no group to split', name: target.name });
  const attackers = new Set([attacker, ...pieces.flatMap((piece) => attackersOf(field, piece))]);
  if (attackers.size < 2) forbid({ why: 'splitting alone', name: target.name });

  const split = { from: earlier?.from ?? target.vanguard.id, round, successes: (earlier?.successes ?? 0) + 1 };
  const parts = Math.min(members.length, splitParts(attackers.size, split.successes));
  const leaders = pieces.map(({ group }) => group?.leader);
  const guards = pieces.flatMap(({ group }) => group?.guards ?? []);
  const groups = omit(fight.groups, (id) => members.includes(id));
  for (let part = 0; part < parts; part++) {
    const isIn = (_: string, place: number): boolean => place % parts === part;
    const piece = members.filter(isIn);
    const charges = guards.filter(isIn);
    const leader = piece.find((id) => leaders.includes(id));
    groups[piece[0] as string] = { members: piece, leader, guards: charges.length > 0 ? charges : undefined, split };
  }
  return groups;
}

/** Those who have attacked the party since its last turn, or attacked someone whom it guards. */
export function blockersOf<S extends Sheet>(field: Field<S>, party: Party<S>): Party<S>[] {
  return field.parties.filter(
    ({ vanguard: { turn } }) =>
      turn.attacked && (defendersOf(field, turn.target ?? '') ?? partyOf(field, turn.target)) === party,
  );
}
