// Definitive Edition, Laboratory: Similar Spells.
import type { SpellArts } from '../../arts.js';
import { magnitudeOf } from '../../arts.js';
import { type Judgement, judgement } from '../../judgement.js';
import { couldBeSimilar } from '../../magic/mastery.js';
import { spellKey } from '../../magic/spells/index.js';
import type { KnownSpell, Sheet } from '../../sheet.js';
import { has } from '../../virtues/held.js';

const MOST_OFFERED = 3;

/**
 * The known spells that could be similar to an effect, one for each magnitude, of which only one can count. One of the
 * effect's own name surely is, and then none that would add less is offered.
 */
export function similarSpells(sheet: Sheet, arts: SpellArts, name: string | undefined): Judgement[] {
  if (has(sheet, 'disjointedMagic')) return [];
  const alike = sheet.spells
    .filter((spell) => spell.level > 0 && couldBeSimilar(spell, arts))
    .toSorted((one, other) => other.level - one.level);
  const same = alike.find((spell) => name !== undefined && spellKey(spell.name) === spellKey(name));
  const magnitudes = new Set(alike.map(({ level }) => magnitudeOf(level)));
  const higher = [...magnitudes]
    .filter((magnitude) => magnitude > magnitudeOf(same?.level ?? 0))
    .map((magnitude) => alike.find(({ level }) => magnitudeOf(level) === magnitude) as KnownSpell);
  return [...(same ? [same] : []), ...higher]
    .slice(0, MOST_OFFERED)
    .map((spell) => judgement('similar', `Like ${spell.name}`, { add: magnitudeOf(spell.level), on: spell === same }));
}
