// What is kept of a fight. All of it is open to the table: scores stay on the sheets. Each table is by character id.
import * as z from 'zod';
import { textSchema } from '../../lib/text.js';
import { LIMITS } from '../limits.js';

export const MOST_FIGHTERS = 60;
export const LARGEST_GROUP = 6;
export const SIDES = ['party', 'foes'] as const;
export type Side = (typeof SIDES)[number];

const id = z.string().regex(/^[a-z0-9-]{1,40}$/);
const flag = z.literal(true).optional();
const round = z.int().min(0);
const words = textSchema(LIMITS.label);

export const fighterSchema = z.strictObject({
  /** What the table calls it. */
  name: textSchema(LIMITS.name).min(1),
  side: z.enum(SIDES),
  /** The Initiative Total, and then each reroll that settled a tie. */
  initiative: z.array(z.int()).min(1),
  /** Its sheet was made for this fight, and goes with it. */
  copy: flag,
  /** Who plays a shared grog here. */
  player: id.optional(),
  /** It is a thing that magic sets fighting, up to this round. */
  lastRound: round.optional(),
});
export type Fighter = z.infer<typeof fighterSchema>;

/** A fighter's last turn, and whatever holds until the next. */
export const turnSchema = z.strictObject({
  round,
  /** How many wounds it had then. Any more have been taken since. */
  wounds: z.int().min(0),
  target: id.optional(),
  /** The turn was an attack on that target. */
  attacked: flag,
  /** The turn was this spell, at that target if there is one. */
  spell: words.optional(),
  /** The figures typed after that spell's target, such as `+10 aimed`. */
  figures: words.optional(),
  weapon: words.optional(),
  mounted: flag,
  /** To that target, in paces, for a missile. */
  distance: z.int().min(1).optional(),
  /** The Confidence Points on its Initiative, while more may follow: not after a botch, nor once it has acted. */
  initiativeConfidence: z.int().min(0).optional(),
  /** Attempts to disengage since the last attack. */
  tries: z.int().min(1).optional(),
  /** The round in which it waits, and how many had begun to wait before it. */
  delayed: z.strictObject({ round, place: z.int().min(0) }).optional(),
  /** Exertion on Defense, from that round's turn to the next. The Fatigue level is paid after the first roll. */
  exerted: z.strictObject({ round, paid: flag }).optional(),
});
export type Turn = z.infer<typeof turnSchema>;

const groupSchema = z.strictObject({
  /** The vanguard comes first. */
  members: z.array(id).min(1).max(LARGEST_GROUP),
  leader: id.optional(),
  /** A trained group's bonus is on Attack, unless it is moved. */
  onDefense: flag,
  guards: z.array(id).max(LARGEST_GROUP).optional(),
  /** It is a piece of the group of this vanguard, which so many attacks split in that round. */
  split: z.strictObject({ from: id, round, successes: z.int().min(1) }).optional(),
});
export type Group = z.infer<typeof groupSchema>;

/** The spells that a player's magus keeps up by concentrating. */
const maintainedSchema = z.strictObject({
  /** How many wounds the magus had when last sure of them. */
  wounds: z.int().min(0),
  /** `on` is whose sheet holds it, if one does. */
  spells: z.array(z.strictObject({ name: words, on: id.optional(), mastery: z.int().optional() })).min(1),
});
export type Maintained = z.infer<typeof maintainedSchema>;

export const fightSchema = z.strictObject({
  /** The latest in which anyone has acted. */
  round: round.min(1),
  fighters: z.record(id, fighterSchema),
  turns: z.record(id, turnSchema),
  /** By vanguard. */
  groups: z.record(id, groupSchema),
  /** By whoever is held. */
  grapples: z.record(id, z.strictObject({ by: id, strength: z.int().min(1) })),
  disengaged: z.record(id, z.literal(true)),
  /** How many spells a magus has fast-cast in that round, and whether the last was too slow. */
  fastCasts: z.record(id, z.strictObject({ round, spells: z.int().min(1), slow: flag })),
  maintained: z.record(id, maintainedSchema),
});
export type Fight = z.infer<typeof fightSchema>;

export const NO_FIGHT: Fight = {
  round: 1,
  fighters: {},
  turns: {},
  groups: {},
  grapples: {},
  disengaged: {},
  fastCasts: {},
  maintained: {},
};

export function omit<T>(table: Record<string, T>, goes: (id: string, value: T) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(table).filter(([key, value]) => !goes(key, value)));
}

/** A group that loses its vanguard or its leader is no more. */
export function groupsWithout(groups: Fight['groups'], goes: (id: string) => boolean): Fight['groups'] {
  const left = omit(groups, (vanguard, { leader }) => goes(vanguard) || (leader !== undefined && goes(leader)));
  return Object.fromEntries(
    Object.entries(left).map(([vanguard, group]) => [
      vanguard,
      { ...group, members: group.members.filter((member) => !goes(member)) },
    ]),
  );
}

export function without(fight: Fight, goes: (id: string) => boolean): Fight {
  return {
    round: fight.round,
    fighters: omit(fight.fighters, goes),
    turns: omit(fight.turns, goes),
    groups: groupsWithout(fight.groups, goes),
    grapples: omit(fight.grapples, (held, { by }) => goes(held) || goes(by)),
    disengaged: omit(fight.disengaged, goes),
    fastCasts: omit(fight.fastCasts, goes),
    maintained: omit(fight.maintained, goes),
  };
}

/** The fight with some of a fighter's turn changed. */
export function withTurn(fight: Fight, fighter: string, changed: Partial<Turn>): Fight {
  const turn = { round: 0, wounds: 0, ...fight.turns[fighter], ...changed };
  return { ...fight, turns: { ...fight.turns, [fighter]: turn } };
}

/** The fight when the fighter has let go, to use a weapon. */
export function lettingLoose(fight: Fight, id: string): Fight {
  return { ...fight, grapples: omit(fight.grapples, (_held, { by }) => by === id) };
}
