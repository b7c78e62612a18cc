// Definitive Edition, Laboratory: each kind of work, a season at a time.
import { addUp, highestBy } from '../../../lib/numbers.js';
import { fold } from '../../../lib/text.js';
import { realmOfAbility } from '../../abilities.js';
import { describeArts, type SpellArts } from '../../arts.js';
import { requireAbleToRead } from '../../covenant/reading.js';
import { stressDie } from '../../dice.js';
import { auraOn } from '../../magic/caster.js';
import { bookSpell } from '../../magic/spells/index.js';
import { part, sum } from '../../total.js';
import { countedParts } from '../../virtues/bearing.js';
import { has } from '../../virtues/held.js';
import { isGifted } from '../fitness.js';
import { setUpBench } from '../lab/bench.js';
import { planBond } from '../lab/bond.js';
import { chargesShared, pawnsToInstill, talismanCapacity } from '../lab/enchantment.js';
import { labBotchDice } from '../lab/experiment.js';
import { faerieMagicOf } from '../lab/faerie-magic.js';
import { totalForAll } from '../lab/invention.js';
import { type ItemWork, modifiedLevel, planItem } from '../lab/item.js';
import { planLongevity } from '../lab/longevity.js';
import { LONGEVITY_VIS } from '../lab/longevity-ritual.js';
import { overVisLimit, priceOf, shortfall } from '../lab/project.js';
import { planSpell } from '../lab/spell.js';
import { craftParts, craftSpecialties } from '../lab/verditius.js';
import { visCost, visToOpen } from '../lab/vis.js';
import { forbid as forbidWork } from '../reasons.js';
import { uncounted } from '../specialty.js';
import type { Doing, LabWork } from './activity.js';
import { type Career, type Item, withNamed } from './career.js';
import { inItem, roomIn, withEffect } from './items.js';
import { type Added, type Attempt, inLaboratory } from './laboratory.js';
import { forbid } from './reasons.js';
import { type Event, projectOf, type Season, type Spent, type Volume, withoutProject } from './season.js';

const CREO_VIM: SpellArts = { technique: 'Cr', form: 'Vi', requisites: [] };
const INTELLEGO_VIM: SpellArts = { technique: 'In', form: 'Vi', requisites: [] };

/** Whose shorthand a Lab Text is in. One with no author is a hand of its own. */
function handOf({ book, work }: Volume): string {
  return book.writer ?? (book.author ? fold(book.author) : work);
}

function levelKnown({ shorthands }: Career, volume: Volume): number {
  return shorthands?.find(({ name }) => name === handOf(volume))?.level ?? 0;
}

export function understands(career: Career, volume: Volume): boolean {
  return !volume.book.shorthand || volume.isAuthor || levelKnown(career, volume) >= (volume.book.level ?? 0);
}

function halvedToo(added: Added, cause: string | false | undefined): Added {
  return cause ? { ...added, halvedBy: [...(added.halvedBy ?? []), cause] } : added;
}

function fromVolume(volume: Volume | undefined, added: Added): Added {
  return halvedToo(added, volume?.book.incomprehensible && 'Incomprehensible');
}

function invent(season: Season, work: Doing<'invent'>, added: Added): Attempt {
  const volume = work.book === undefined ? undefined : season.volume(work.book);
  if (volume) requireAbleToRead(season.sheet, volume.book);
  if (volume && !understands(season.sheet, volume)) forbid({ why: 'shorthand' });
  const book = bookSpell(work.name ?? '');
  const isBooks = book && (book.level ?? work.level) === work.level;
  const project = planSpell(season, { ...work, ...fromVolume(volume, added), book: isBooks ? book : undefined });
  if (project.obstacle) return project;
  const { bench, pointsPerSeason, learned, finish } = project;
  const accrues = pointsPerSeason === undefined ? undefined : { points: pointsPerSeason, of: work.level };
  return { bench, accrues, finish, events: learned.map((spell) => ({ is: 'spell', spell })) };
}

/** Multiple Laboratory Activities. The lowest of their Lab Totals must do for them all. */
function together(works: readonly Doing<'invent' | 'enchant'>[], attempts: readonly Attempt[], needs: number): Attempt {
  const kinds = new Set(attempts.map(({ bench: { arts } }) => `${arts?.technique}${arts?.form}`));
  if (kinds.size > 1) forbid({ why: 'different Arts', arts: [...kinds] });
  const { bench, destroy } = highestBy(attempts, (attempt) => -sum(attempt.bench.parts));
  if (sum(bench.parts) < needs) return shortfall(bench, needs);
  const finishAll = (before: Spent['sheet']): Spent['sheet'] =>
    attempts.reduce((sheet, { finish }) => finish?.(sheet) ?? sheet, before);
  return {
    bench,
    benches: attempts.map((attempt) => attempt.bench),
    destroy,
    obstacle: attempts.find(({ obstacle }) => obstacle)?.obstacle,
    events: attempts.flatMap(({ events }) => (Array.isArray(events) ? events : [])),
    // One of them may have been begun by itself.
    finish: (before) => works.map(projectId).reduce(withoutProject, finishAll(before)),
  };
}

function inventTogether(season: Season, { spells }: Doing<'invent together'>, added: Added): Attempt {
  const works = spells.map((spell): Doing<'invent'> => ({ ...spell, does: 'invent' }));
  const attempts = works.map((work) => invent(season, work, added));
  return together(works, attempts, totalForAll(spells));
}

function itemNamed({ items }: Career, item: string): Item {
  return items?.find(({ name }) => name === item) ?? forbid({ why: 'no item', item });
}

/** `pawns` are what these effects take up. */
function requireRoomIn(career: Career, item: Item, works: readonly Doing<'enchant'>[], pawns: number): void {
  const room = roomIn(career, item, works.map(projectId));
  if (pawns > room) forbid({ why: 'item full', item: item.name, pawns, room });
}

/** Its effects go with it, and so does any that is half instilled. */
function withoutItem(sheet: Spent['sheet'], item: Item): Spent['sheet'] {
  const devices = (item.devices ?? []).reduce((left, name) => {
    const gone = left.findLast((device) => device.name === name && device.kind !== 'lesser' && !device.charges);
    return left.filter((device) => device !== gone);
  }, sheet.devices);
  return {
    ...sheet,
    devices,
    items: sheet.items?.filter((each) => each !== item),
    projects: sheet.projects?.filter(({ activity }) => activity.does !== 'enchant' || activity.into !== item.name),
  };
}

function asItemWork(work: Doing<'enchant'>): ItemWork {
  return { ...work, uses: work.uses === 'unlimited' ? Number.POSITIVE_INFINITY : work.uses };
}

function enchant(season: Season, work: Doing<'enchant'>, added: Added & Pick<ItemWork, 'charges'>): Attempt {
  const { sheet } = season;
  const item = work.into === undefined ? undefined : itemNamed(sheet, work.into);
  const asked = { ...asItemWork(work), ...added };
  const project = planItem(season, item ? inItem(sheet, item, asked) : asked);
  const level = sum(project.level);
  if (item) requireRoomIn(sheet, item, [work], pawnsToInstill(level));
  if (project.obstacle) return project;
  const { bench, device, pointsPerSeason, vis } = project;
  return {
    bench,
    accrues: pointsPerSeason === undefined ? undefined : { points: pointsPerSeason, of: level },
    price: priceOf(bench, vis),
    events: [{ is: 'device', device }],
    finish: (before) => ({
      ...(project.finish?.(before) ?? before),
      ...(item && { items: withNamed(before.items, withEffect(itemNamed(before, item.name), device)) }),
    }),
    destroy: (before) => (item ? withoutItem(before, item) : before),
  };
}

function instillTogether(season: Season, { effects, into }: Doing<'instill together'>, added: Added): Attempt {
  const { sheet } = season;
  const works = effects.map((effect): Doing<'enchant'> => ({ ...effect, does: 'enchant', kind: 'invested', into }));
  requireRoomIn(sheet, itemNamed(sheet, into), works, addUp(effects.map(({ level }) => pawnsToInstill(level))));
  const attempts = works.map((work) => enchant(season, work, added));
  const all = together(works, attempts, totalForAll(effects));
  // An effect that has been begun has had its vis.
  const unpaid = works.filter((work) => !projectOf(sheet, projectId(work)));
  const vis = visCost(sheet, addUp(unpaid.map(({ level }) => pawnsToInstill(level))));
  return { ...all, obstacle: all.obstacle ?? overVisLimit(all.bench, vis), price: priceOf(all.bench, vis) };
}

/** Charged items, or lesser devices. */
function enchantTogether(season: Season, { items }: Doing<'enchant together'>, added: Added): Attempt {
  const alone = items.map((work) => enchant(season, work, added));
  const stopped = alone.find(({ obstacle }) => obstacle);
  if (stopped) return stopped;
  const levels = items.map((work) => ({ level: sum(modifiedLevel(season.sheet, asItemWork(work))), text: work.text }));
  if (items[0]?.kind === 'charged') {
    const charges = chargesShared(Math.min(...alone.map(({ bench }) => sum(bench.parts))), levels);
    const attempts = items.map((work, place) => enchant(season, work, { ...added, charges: charges[place] }));
    return together(items, attempts, addUp(levels.map(({ level }) => level)));
  }
  const all = together(items, alone, totalForAll(levels));
  const vis = visCost(season.sheet, addUp(levels.map(({ level }) => pawnsToInstill(level))), all.bench.bodilyVis);
  return { ...all, obstacle: all.obstacle ?? overVisLimit(all.bench, vis), price: priceOf(all.bench, vis) };
}

/** Only a talisman can be opened further. */
function openItem(season: Season, { name, holds }: Doing<'open item'>, added: Added): Attempt {
  const { sheet } = season;
  const opened = sheet.items?.find((each) => each.name === name);
  if (opened && !opened.talisman) forbid({ why: 'already open', item: name });
  const room = opened ? sum(talismanCapacity(sheet)) - opened.holds : holds;
  if (holds > room) forbid({ why: 'item full', item: name, pawns: holds, room });
  // A Verditius's Craft saves vis in the season that the item is made, and no later.
  const decided = (opened ? [] : craftSpecialties(sheet))
    .slice(0, 1)
    .map((each) => ({ ...each, on: season.plan.spec ?? false }));
  const bench = setUpBench(season, { ...added, decided }, { activity: opened ? 'talisman' : 'item' });
  const vis = visToOpen(sheet, holds, opened ? 0 : bench.craft);
  const item = { name, used: 0, effects: [], ...opened, holds: holds + (opened?.holds ?? 0) };
  // An opening has no buttons, so faerie vis is presumed where nothing else would do.
  const faerie = overVisLimit(bench, vis) && { ...bench, faerieMagic: faerieMagicOf(sheet, ['faerie vis']) };
  return {
    bench: faerie ?? bench,
    obstacle: faerie && overVisLimit(faerie, vis),
    price: { pawns: sum(vis.parts), arts: ['Vi'] },
    working:
      decided.length > 0
        ? [{ name: 'Craft', parts: [...craftParts(sheet), ...countedParts(decided)], unjudged: uncounted(decided) }]
        : [],
    events: [
      { is: 'item opened', holds: item.holds, fatigue: vis.fatigue },
      ...(faerie ? [{ is: 'faerie vis' as const }] : []),
    ],
    finish: (before) => ({ ...before, items: withNamed(before.items, item) }),
  };
}

function attune(season: Season, { name }: Doing<'attune'>, added: Added): Attempt {
  const item = itemNamed(season.sheet, name);
  const talisman = season.sheet.items?.find((each) => each.talisman);
  if (talisman) forbid({ why: 'one talisman', item: talisman.name });
  return {
    bench: setUpBench(season, added, { activity: 'talisman' }),
    events: [{ is: 'attuned' }],
    finish: (before) => ({ ...before, items: withNamed(before.items, { ...item, talisman: true }) }),
  };
}

function bind(season: Season, work: Doing<'bind'>, added: Added): Attempt {
  const project = planBond(season, { ...work, ...added });
  if (project.obstacle) return project;
  const { bench, level, cords, vis, finish } = project;
  const destroy: Attempt['destroy'] = (before) => (level ? before : { ...before, cords: undefined });
  return { bench, finish, destroy, price: priceOf(bench, vis), events: cords ? [{ is: 'cords', cords }] : [] };
}

function longevity(season: Season, work: Doing<'longevity'>, added: Added): Attempt {
  const { whom } = work;
  const other =
    whom === undefined ? undefined : (season.party(whom) ?? forbid({ why: 'gone', what: 'character' })).sheet;
  const isSupernatural = other && (isGifted(other) || other.abilities.some(realmOfAbility));
  const subject = other ? (isSupernatural ? 'other' : 'mundane') : work.subject;
  const { name, age } = other ?? season.sheet;
  if (has(other, 'bloodOfTheNephilim')) forbidWork({ why: 'longevity does nothing', name });
  const project = planLongevity(season, {
    ...work,
    ...halvedToo(added, has(other, 'difficultLongevityRitual') && 'Difficult Longevity Ritual'),
    subject,
    age: work.age ?? age ?? forbid({ why: 'no age', name }),
  });
  if (project.obstacle) return project;
  const { bench, bonus, vis, finish } = project;
  return {
    bench,
    finish,
    price: { pawns: sum(vis.parts), arts: LONGEVITY_VIS },
    events: [{ is: 'longevity', bonus, whom }],
  };
}

function extract(season: Season, added: Added): Attempt {
  if (has(season.sheet, 'unnaturalMagic')) forbid({ why: 'Unnatural Magic', name: season.sheet.name });
  if (season.aura.realm !== 'magic' || season.aura.strength === 0) forbid({ why: 'no Magic aura' });
  const bench = setUpBench(season, added, { arts: CREO_VIM, specializations: ['Vis Extraction'] });
  const total = sum(bench.parts);
  if (total < 1) return { bench, obstacle: { why: 'Lab Total', needs: 1, short: 1 - total } };
  return { bench, events: [{ is: 'vis', pawns: Math.ceil(total / 10) }] };
}

/** Where only the storyguide knows the powers, this many rolls are made for them to read off in order. */
const BLIND_ROLLS = 5;

function investigate(season: Season, { powers }: Doing<'investigate'>, added: Added): Attempt {
  const { sheet, laboratory, dice } = season;
  const bench = setUpBench(season, halvedToo(added, has(sheet, 'weakEnchanter') && 'Weak Enchanter'), {
    arts: INTELLEGO_VIM,
  });
  const botchDice = sum(labBotchDice(sheet, laboratory, [part('', 1 + auraOn(season).botchDice)]));
  const events = (): Event[] => {
    if (!dice) return [];
    const rolls = [];
    const found: number[] = [];
    const levels = powers.length > 0 ? powers.toSorted((one, other) => one - other) : Array(BLIND_ROLLS).fill(0);
    for (const level of levels) {
      const die = stressDie(dice, botchDice);
      const total = die.zeros > 0 ? 0 : sum(bench.parts) + die.value;
      rolls.push({ die, total });
      if (die.zeros > 0 || total < level) break;
      found.push(level);
    }
    return [{ is: 'investigated', rolls, found: powers.length > 0 ? found : undefined }];
  };
  return { bench, events, destroy: (before) => before };
}

function translate(season: Season, work: Doing<'translate'>, added: Added): Attempt {
  const volume = season.volume(work.book);
  const { arts, level = 0 } = volume.book;
  requireAbleToRead(season.sheet, volume.book);
  if (understands(season.sheet, volume)) forbid({ why: 'no shorthand' });
  const bench = setUpBench(season, { ...fromVolume(volume, added), text: true }, { arts });
  const points = sum(bench.parts);
  if (points < 1) return { bench, obstacle: { why: 'Lab Total', needs: 1, short: 1 - points } };
  return {
    bench,
    accrues: { points, of: level, start: levelKnown(season.sheet, volume) },
    events: [{ is: 'translated', level }],
    finish: (before) => ({ ...before, shorthands: withNamed(before.shorthands, { name: handOf(volume), level }) }),
  };
}

function attemptAt(season: Season, work: LabWork, added: Added): Attempt {
  switch (work.does) {
    case 'invent':
      return invent(season, work, added);
    case 'invent together':
      return inventTogether(season, work, added);
    case 'enchant':
      return enchant(season, work, added);
    case 'instill together':
      return instillTogether(season, work, added);
    case 'enchant together':
      return enchantTogether(season, work, added);
    case 'open item':
      return openItem(season, work, added);
    case 'attune':
      return attune(season, work, added);
    case 'bind':
      return bind(season, work, added);
    case 'longevity':
      return longevity(season, work, added);
    case 'extract':
      return extract(season, added);
    case 'investigate':
      return investigate(season, work, added);
    case 'translate':
      return translate(season, work, added);
  }
}

/** The same for two plans only if the points of one are good for the other. */
function projectId(work: LabWork): string {
  if (work.does === 'translate') return `translate ${work.book}`;
  if (work.does !== 'invent' && work.does !== 'enchant') return work.does;
  const arts = typeof work.arts === 'object' ? work.arts : bookSpell(work.name ?? '');
  const design =
    work.does === 'enchant'
      ? [work.bound ? 'bond' : work.into, work.uses, work.penetration, work.features, work.expiry]
      : [];
  return [work.does, fold(work.name ?? ''), arts && describeArts(arts), work.level, ...design].join(' ').trim();
}

export function labSeason(season: Season, work: LabWork): Spent {
  return inLaboratory(season, work, projectId(work), (added) => attemptAt(season, work, added));
}
