// Definitive Edition, Laboratory: Inventing Spells, as one magus's project.

import { masteryOf } from '../../art-total.js';
import { describeArts, type SpellArts } from '../../arts.js';
import { LIMITS } from '../../limits.js';
import { leyRitualNamed, requireLeyMagic } from '../../magic/ley.js';
import { HIGHEST_FORMULAIC_LEVEL, LOWEST_RITUAL_LEVEL } from '../../magic/spell-level.js';
import { type BookSpell, bookSpell, likelyBookSpell, spellKey } from '../../magic/spells/index.js';
import { hasArts, type KnownSpell, type Sheet } from '../../sheet.js';
import { sum } from '../../total.js';
import { has } from '../../virtues/held.js';
import { forbid } from '../reasons.js';
import { type Magus, requireMayWork, setUpBench, type Work } from './bench.js';
import { invent, type Progress } from './invention.js';
import { type Project, project, shortfall } from './project.js';

export interface SpellWork extends Work {
  level: number;
  name?: string | undefined;
  /** The book's spell, if it is one. */
  book?: BookSpell | undefined;
  ritual?: boolean | undefined;
}

type NewSpell = SpellArts & Pick<KnownSpell, 'name' | 'level' | 'ritual' | 'focus'>;

function withSpell(sheet: Sheet, { name, technique, form, requisites, level, ritual, focus }: NewSpell): Sheet {
  if (sheet.spells.length >= LIMITS.sheetList) forbid({ why: 'list full', list: 'spells' });
  const known = { name, technique, form, requisites: [...requisites], level, ritual, focus };
  return { ...sheet, spells: [...sheet.spells, { ...known, mastery: masteryOf(sheet), masteries: [], bonus: 0 }] };
}

/** Mercurian Magic brings a Wizard's Vigil as high as the highest Ritual known. It is a new spell, so a lower one stays. */
export function vigilWith(sheet: Sheet, { ritual, level }: Pick<NewSpell, 'ritual' | 'level'>): BookSpell | undefined {
  const vigil = ritual && has(sheet, 'mercurianMagic') ? bookSpell("Wizard's Vigil") : undefined;
  if (!vigil) return undefined;
  const isKnown = sheet.spells.some((known) => known.level >= level && spellKey(known.name) === spellKey(vigil.name));
  return isKnown ? undefined : vigil;
}

/** The spells, and any that comes with them. */
function learnedBy(sheet: Sheet, spells: readonly NewSpell[]): NewSpell[] {
  const level = Math.max(0, ...spells.map((spell) => (spell.ritual ? spell.level : 0)));
  const vigil = vigilWith(spells.reduce(withSpell, sheet), { ritual: level > 0, level });
  return [...spells, ...(vigil ? [{ ...vigil, level, focus: false }] : [])];
}

export function withLearned(sheet: Sheet, spells: readonly NewSpell[]): Sheet {
  return learnedBy(sheet, spells).reduce(withSpell, sheet);
}

/** The book's spell that a name is, or nearly is, unless the Arts show it to be another. */
export function lookalike(name: string | undefined, arts: Work['arts']): BookSpell | undefined {
  const spell = name === undefined ? undefined : likelyBookSpell(name);
  if (typeof arts === 'object' && (arts.technique !== spell?.technique || arts.form !== spell.form)) return undefined;
  return spell;
}

function isRitual({ level, name, arts, book, ritual }: SpellWork): boolean {
  if (level > HIGHEST_FORMULAIC_LEVEL || book?.ritual) return true;
  return ritual ?? (level >= LOWEST_RITUAL_LEVEL && lookalike(name, arts)?.ritual === true);
}

export function requireMayLearn(
  sheet: Sheet,
  { name, level, ritual }: Pick<SpellWork, 'name' | 'level' | 'ritual'>,
): void {
  const ley = leyRitualNamed(name);
  if (ley && hasArts(sheet)) requireLeyMagic(sheet, ley.name);
  if (ritual && has(sheet, 'unstructuredCaster')) forbid({ why: 'cannot learn Rituals', name: sheet.name });
  if (name && sheet.spells.some((known) => known.level === level && spellKey(known.name) === spellKey(name))) {
    forbid({ why: 'spell already known', name: sheet.name, spell: name, level });
  }
}

/** `learned` is the spell, and any that comes with it. It is empty if the Arts were not named. */
export function planSpell(magus: Magus, work: SpellWork): Project<Progress & { learned: NewSpell[] }> {
  const { sheet } = magus;
  const { level } = work;
  const ley = leyRitualNamed(work.name);
  const book = ley ?? work.book;
  requireMayWork(sheet);
  const ritual = ley !== undefined || isRitual(work);
  // A Ley Line's level follows from its source, however small.
  if (ritual && !ley && level < LOWEST_RITUAL_LEVEL) forbid({ why: 'Ritual too low', least: LOWEST_RITUAL_LEVEL });
  requireMayLearn(sheet, { name: ley?.name, level, ritual });
  const bench = setUpBench(magus, work, {
    activity: 'spell',
    arts: book,
    range: book?.range,
    effect: { name: book?.name ?? work.name },
  });
  const progress = invent(sum(bench.parts), level, work.text);
  if (!progress.possible) return shortfall(bench, progress.needs);
  if (!bench.arts || !hasArts(sheet)) return project(bench, { ...progress, learned: [] });

  const name = book?.name ?? work.name ?? `New ${describeArts(bench.arts)} ${level} spell`;
  requireMayLearn(sheet, { name, level, ritual });
  const spell = { ...bench.arts, name, level, ritual, focus: bench.focus };
  return project(bench, {
    ...progress,
    learned: learnedBy(sheet, [spell]),
    finish: (before) => withLearned(before, [spell]),
  });
}
