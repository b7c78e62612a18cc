// A fight with its fighters' sheets: who stands, who fights together, and whose turn it is. None of that is stored,
// so it follows at once when a wound is given, changed or taken back.
import { type Helplessness, helplessness } from '../condition.js';
import { animationOf } from '../magic/lasting.js';
import type { Sheet } from '../sheet.js';
import { type Fight, type Fighter, type Group, type Turn, withTurn } from './fight.js';
import { byInitiative } from './initiative.js';
import { forbid } from './reasons.js';

export interface Combatant<S extends Sheet = Sheet> extends Fighter {
  id: string;
  sheet: S;
  turn: Turn;
  /** It has someone in a grapple, and so nothing in its hands. */
  isHolding?: boolean;
  /** Why it has no turn, if it has none. */
  out: Helplessness | 'disengaged' | 'lifeless' | undefined;
}

/** One who fights alone, or a group. */
export interface Party<S extends Sheet = Sheet> {
  name: string;
  vanguard: Combatant<S>;
  /** Those who stand, the vanguard first. */
  members: Combatant<S>[];
  group?: Group;
}

export interface Field<S extends Sheet = Sheet> {
  fight: Fight;
  /** In order of Initiative. */
  fighters: Map<string, Combatant<S>>;
  parties: Party<S>[];
  round: number;
  /** Those yet to act in this round, in order, with any who delay last. It is the turn of the first. */
  waiting: Party<S>[];
}

function partiesOf<S extends Sheet>(fight: Fight, fighters: Map<string, Combatant<S>>): Party<S>[] {
  const stands = (id: string): boolean => fighters.has(id) && !fighters.get(id)?.out;
  const groups = Object.entries(fight.groups).filter(([id, { leader = id }]) => stands(id) && stands(leader));
  const grouped = new Map(groups.flatMap(([, group]) => group.members.map((id) => [id, group])));
  return [...fighters.values()].flatMap((vanguard) => {
    const group = grouped.get(vanguard.id);
    if (vanguard.out || (group && group.members[0] !== vanguard.id)) return [];
    if (!group) return { name: vanguard.name, vanguard, members: [vanguard] };
    const members = group.members.filter(stands).map((id) => fighters.get(id) as Combatant<S>);
    return { name: members.length > 1 ? `${vanguard.name}'s group` : vanguard.name, vanguard, members, group };
  });
}

/** Its place among those who delay in this round, or −1 if it does not. */
export function delayOf({ vanguard: { turn } }: Party, round: number): number {
  return turn.delayed?.round === round ? turn.delayed.place : -1;
}

/** A fighter whose sheet is gone is left out. */
export function fieldOf<S extends Sheet>(fight: Fight, sheetOf: (id: string) => S | undefined): Field<S> {
  const present: Combatant<S>[] = [];
  const holders = new Set(Object.entries(fight.grapples).flatMap(([held, { by }]) => (sheetOf(held) ? by : [])));
  for (const [id, { name, side, initiative, copy, player, lastRound }] of Object.entries(fight.fighters)) {
    const sheet = sheetOf(id);
    if (!sheet) continue;
    const turn = fight.turns[id] ?? { round: 0, wounds: 0 };
    const isSpent = lastRound !== undefined && (turn.round >= lastRound || !animationOf(sheet));
    const out = isSpent ? 'lifeless' : (helplessness(sheet) ?? (fight.disengaged[id] && 'disengaged'));
    // Spreading the fighter would take most of an action's time in a large fight.
    present.push({ id, name, side, initiative, copy, player, lastRound, sheet, turn, isHolding: holders.has(id), out });
  }
  present.sort((one, other) => byInitiative(one.initiative, other.initiative) || (one.id < other.id ? -1 : 1));
  const fighters = new Map(present.map((each) => [each.id, each]));
  const parties = partiesOf(fight, fighters);
  const isOver = parties.length > 0 && parties.every(({ vanguard }) => vanguard.turn.round >= fight.round);
  const round = isOver ? fight.round + 1 : fight.round;
  const waiting = parties
    .filter(({ vanguard }) => vanguard.turn.round < round)
    .sort((one, other) => delayOf(one, round) - delayOf(other, round));
  return { fight, fighters, parties, round, waiting };
}

export function partyOf<S extends Sheet>({ parties }: Field<S>, id: string | undefined): Party<S> | undefined {
  return parties.find(({ members }) => members.some((member) => member.id === id));
}

/** The party of one who can act, or be attacked. */
export function standingParty<S extends Sheet>(field: Field<S>, { id, name, out }: Combatant<S>): Party<S> {
  if (out === 'disengaged') forbid({ why: 'disengaged', name });
  return partyOf(field, id) ?? forbid({ why: 'fallen', name, state: out ?? 'fallen' });
}

/** A sleeper has no turn, but is still there to be struck or woken. */
export function isWithinReach({ out }: Combatant): boolean {
  return !out || out === 'asleep';
}

export function isOpposed({ parties }: Field, { vanguard }: Party): boolean {
  return parties.some((party) => party.vanguard.side !== vanguard.side);
}

/** Those that it could attack, which an animated thing is not. */
export function enemiesOf<S extends Sheet>({ parties }: Field<S>, { vanguard }: Party<S>): Party<S>[] {
  return parties.filter(({ vanguard: { side, lastRound } }) => side !== vanguard.side && lastRound === undefined);
}

/** Those whose last turn was an attack on the party. */
export function attackersOf<S extends Sheet>({ parties }: Field<S>, { members, group }: Party<S>): Party<S>[] {
  const ids = group?.members ?? members.map(({ id }) => id);
  return parties.filter(({ vanguard: { turn } }) => turn.attacked && ids.includes(turn.target ?? ''));
}

/** Who has hold of the fighter, and how firmly. One who falls or leaves lets go. */
export function grappleOn<S extends Sheet>(
  { fight, fighters }: Field<S>,
  id: string,
): { by: Combatant<S>; strength: number } | undefined {
  const grapple = fight.grapples[id];
  const by = grapple && fighters.get(grapple.by);
  return by && !by.out ? { by, strength: grapple.strength } : undefined;
}

/** The fight once the party has had its turn. The target and the weapon are remembered unless `deed` has others. */
export function afterTurn({ fight, round }: Field, { members, vanguard }: Party, deed: Partial<Turn> = {}): Fight {
  let after = { ...fight, round };
  for (const { id, sheet, turn } of members) {
    after = withTurn(after, id, {
      round,
      wounds: sheet.wounds.length,
      attacked: undefined,
      spell: undefined,
      figures: undefined,
      initiativeConfidence: undefined,
      distance: (deed.target ?? turn.target) === turn.target ? turn.distance : undefined,
      delayed: undefined,
      exerted: turn.exerted?.round === round ? turn.exerted : undefined,
      ...(id === vanguard.id && deed),
    });
  }
  return after;
}

/** The party may step in at any time, and is asked again when all the others have acted. */
export function afterDelay({ fight, round, waiting }: Field, { vanguard }: Party): Fight {
  const place = Math.max(...waiting.map((party) => delayOf(party, round))) + 1;
  return withTurn({ ...fight, round }, vanguard.id, { delayed: { round, place } });
}
