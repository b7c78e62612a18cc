// Definitive Edition, Laboratory: enchanting an item, a talisman or a familiar's bond, as one magus's project.

import { sameName, shorten } from '../../../lib/text.js';
import type { SpellArts } from '../../arts.js';
import { LIMITS } from '../../limits.js';
import { HIGHEST_FORMULAIC_LEVEL } from '../../magic/spell-level.js';
import { type BookSpell, bookSpell, spellKey } from '../../magic/spells/index.js';
import type { Device, Sheet } from '../../sheet.js';
import { type Part, partIfAny, sum } from '../../total.js';
import { has } from '../../virtues/held.js';
import { forbid } from '../reasons.js';
import { type Bench, type Magus, requireMayWork, setUpBench, type Task, type Work } from './bench.js';
import {
  capacity,
  chargedItem,
  compoundCapacity,
  type Effect,
  type EXPIRY,
  effectLevel,
  investedEffect,
  lesserDevice,
  type MATERIALS,
  MODIFICATIONS,
  type Modification,
  pawnsToInstill,
  penetrationBought,
  type SIZES,
  TALISMAN_BONUS,
} from './enchantment.js';
import { type Obstacle, type OverVisLimit, overVisLimit, type Project, project, shortfall } from './project.js';
import { lookalike } from './spell.js';
import { type VisCost, visCost, visToOpen } from './vis.js';

export const ITEM_KINDS = {
  charged: 'charged item',
  lesser: 'lesser device',
  invested: 'invested device',
  talisman: 'talisman effect',
  bond: 'bond effect',
} as const;

export interface ItemWork extends Work {
  kind: keyof typeof ITEM_KINDS;
  /** The effect's, as a spell. */
  level: number;
  name?: string | undefined;
  /** A day. `Infinity` is unlimited. */
  uses?: number | undefined;
  penetration?: number | undefined;
  features?: readonly Modification[] | undefined;
  expiry?: keyof typeof EXPIRY | undefined;
  material?: keyof typeof MATERIALS | undefined;
  size?: keyof typeof SIZES | undefined;
  /** The pawns that each part of a compound item holds. */
  components?: readonly number[] | undefined;
  /** The pawns that a talisman holds. */
  holds?: number | undefined;
  /** Its share of the charges, if it shares the season. */
  charges?: number | undefined;
  /** The Arts with which a familiar was bound. */
  bound?: SpellArts | undefined;
}

function isRitualOnlyByLevel({ level = 0, technique, duration, target }: BookSpell): boolean {
  const createsForGood = technique === 'Cr' && duration === 'Momentary';
  return level > HIGHEST_FORMULAIC_LEVEL && duration !== 'Year' && target !== 'Boundary' && !createsForGood;
}

function requireNoRitual({ spells }: Sheet, { name, arts }: ItemWork): void {
  if (name === undefined) return;
  const book = bookSpell(name) ?? lookalike(name, arts);
  const known = spells.find((spell) => spellKey(spell.name) === spellKey(name));
  if (book?.ritual && !isRitualOnlyByLevel(book)) forbid({ why: 'Ritual in an item', spell: book.name });
  if (known?.ritual && known.level <= HIGHEST_FORMULAIC_LEVEL) forbid({ why: 'Ritual in an item', spell: known.name });
}

function requireSense({ kind, uses, expiry, components }: ItemWork): void {
  if (kind === 'charged' && uses) forbid({ why: 'uses of a charged item' });
  if (kind !== 'charged' && kind !== 'lesser') return;
  if (expiry) forbid({ why: 'only for invested', what: 'expiry' });
  if (components) forbid({ why: 'only for invested', what: 'components' });
}

/** What the item can hold, from least to most: a compound one is opened either way. Empty if that was not said. */
function capacities({ holds, material, size, components }: ItemWork): number[] {
  if (holds !== undefined) return [holds];
  if (components) return Object.values(compoundCapacity(components));
  return material && size ? [capacity(material, size)] : [];
}

/** One way to open an invested device, in a season of its own. */
export interface Opening {
  holds: number;
  vis: VisCost;
  obstacle: OverVisLimit | undefined;
}

function opening(bench: Bench, holds: number): Opening {
  const vis = visToOpen(bench.sheet, holds, bench.craft);
  return { holds, vis, obstacle: overVisLimit(bench, vis) };
}

/** Each way to open it that the magus can manage, and that leaves room for the effect. Of two at one price, the roomier. */
export function usableOpenings({ openings, device }: Enchanted): { holds: number; vim: number }[] {
  const usable = openings.filter(({ holds, obstacle }) => !obstacle && holds >= pawnsToInstill(device.level));
  const byVim = new Map(usable.map(({ holds, vis }) => [sum(vis.parts), holds]));
  return [...byVim].map(([vim, holds]) => ({ holds, vim }));
}

function tooManyComponents({ theory = Infinity }: Bench, { components = [] }: ItemWork): Obstacle | undefined {
  return components.length > theory ? { why: 'components', needs: components.length } : undefined;
}

export function talismanBench(magus: Magus, work: Work, task: Task = {}): Bench {
  return setUpBench(magus, work, { ...task, activity: 'talisman', extra: [TALISMAN_BONUS] });
}

const PER_BINDING_ART = 5;

/** It is work on the familiar, so Verditius Magic has no part in it. */
function bondBench(magus: Magus, work: ItemWork, task: Task): Bench {
  const { sheet } = magus;
  if (has(sheet, 'heartbeast')) forbid({ why: 'no familiar for Bjornaer', name: sheet.name });
  const arts = typeof work.arts === 'object' ? work.arts : task.arts;
  const shared = (['technique', 'form'] as const).filter((art) => arts && arts[art] === work.bound?.[art]);
  const extra = partIfAny('binding Arts', PER_BINDING_ART * shared.length);
  return setUpBench(magus, work, { ...task, activity: 'familiar', extra });
}

function itemBench(magus: Magus, work: ItemWork, task: Task): Bench {
  if (work.kind === 'talisman') return talismanBench(magus, work, task);
  return work.kind === 'bond' ? bondBench(magus, work, task) : setUpBench(magus, work, { ...task, activity: 'item' });
}

/** A device is used by its name, so a second of one name is numbered. */
function freeName({ devices }: Sheet, wanted: string): string {
  let name = wanted;
  for (let number = 2; devices.some((device) => sameName(device.name, name)); number++)
    name = `${shorten(wanted, LIMITS.name - 4)} ${number}`;
  return name;
}

function deviceOf(work: ItemWork, { sheet, arts }: Bench, level: number, penetration: number): Device {
  const { kind, name = `New ${ITEM_KINDS[kind]}`, features = [], expiry } = work;
  const notes = features.map((feature): string => MODIFICATIONS[feature].label);
  if (expiry) notes.push(`lasts ${expiry.replace('-', ' ')}`);
  return {
    name: freeName(sheet, name),
    kind,
    ...(arts && { arts: { technique: arts.technique, form: arts.form, requisites: [...arts.requisites] } }),
    level,
    penetration,
    ...(notes.length > 0 && { note: notes.join(', ') }),
  };
}

function withDevice(sheet: Sheet, device: Device): Sheet {
  if (sheet.devices.length >= LIMITS.sheetList) forbid({ why: 'list full', list: 'devices' });
  // Another made in the same season may have taken the name.
  return { ...sheet, devices: [...sheet.devices, { ...device, name: freeName(sheet, device.name) }] };
}

function making(device: Device): { device: Device; finish: (sheet: Sheet) => Sheet } {
  return { device, finish: (sheet) => withDevice(sheet, device) };
}

export interface Enchanted {
  device: Device;
  /** Absent with a Laboratory Text, and for work that must be done in one season. */
  pointsPerSeason?: number | undefined;
  capacities: number[];
  openings: Opening[];
}

function effectOf(sheet: Sheet, work: ItemWork): Effect {
  return { ...work, modifications: work.features, weakMagic: has(sheet, 'weakMagic') };
}

export function modifiedLevel(sheet: Sheet, work: ItemWork): Part[] {
  return effectLevel(effectOf(sheet, work));
}

/** `level` is the modified effect level. An effect named for a spell of the book has its Arts and Range. */
export function planItem(magus: Magus, work: ItemWork): { level: Part[] } & Project<Enchanted> {
  const { sheet } = magus;
  const { kind, name, uses = 1, expiry, text } = work;
  requireMayWork(sheet);
  requireSense(work);
  requireNoRitual(sheet, work);
  const book = name === undefined ? undefined : bookSpell(name);
  // At another level it is a variant, whose Range we do not know.
  const range = book?.level === work.level ? book.range : undefined;
  const bench = itemBench(magus, work, { arts: book, range, effect: { name }, usesVis: kind !== 'charged' });

  const level = modifiedLevel(sheet, work);
  const total = sum(bench.parts);
  const device = deviceOf(work, bench, sum(level), penetrationBought(effectOf(sheet, work)).points);

  if (kind === 'charged') {
    const item = chargedItem(total, sum(level), text);
    if (!item.possible) return { level, ...shortfall(bench, item.needs) };
    const result = {
      ...making({ ...device, charges: work.charges ?? item.charges }),
      seasons: 1,
      capacities: [],
      openings: [],
    };
    return { level, ...project(bench, result) };
  }
  const instilled =
    kind === 'lesser' ? lesserDevice(total, sum(level), text) : investedEffect(total, sum(level), text, expiry);
  if (!instilled.possible) return { level, ...shortfall(bench, instilled.needs) };
  const { pawns, seasons, pointsPerSeason } = instilled;
  const vis = visCost(sheet, pawns, bench.bodilyVis);
  const all = capacities(work);
  const holds = all.at(-1) ?? Infinity;
  const obstacle: Obstacle | undefined =
    pawns > holds
      ? { why: 'capacity', level: sum(level), pawns, holds }
      : (overVisLimit(bench, vis) ?? tooManyComponents(bench, work));
  const openings = kind === 'invested' ? all.map((each) => opening(bench, each)) : [];
  const made = making({ ...device, uses: uses === Infinity ? 'unlimited' : uses });
  const result = { ...made, seasons, pointsPerSeason, vis, capacities: all, openings };
  return { level, ...project(bench, result, obstacle) };
}
