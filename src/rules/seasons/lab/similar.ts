// Definitive Edition, Laboratory: Similar Spells.
import { wordsOf } from '../../../lib/names.js';
import { magnitudeOf, type SpellArts } from '../../arts.js';
import { type Judgement, judgement } from '../../judgement.js';
import { couldBeSimilar } from '../../magic/mastery.js';
import { spellKey } from '../../magic/spells/index.js';
import type { KnownSpell, Sheet } from '../../sheet.js';
import { has } from '../../virtues/held.js';

const ID = 'similar';
const MOST_OFFERED = 3;

function offerOf({ name, level }: KnownSpell): Judgement {
  return judgement(ID, `Like ${name}`, { add: magnitudeOf(level) });
}

/**
 * The likeliest of the known spells to be similar to an effect, one for each magnitude. One counts if the troupe has
 * `decided` so, or else if it has the effect's own name, and of those only the highest. More may be learned as work goes on.
 */
export function similarSpells(
  sheet: Sheet,
  arts: SpellArts,
  name: string | undefined,
  decided: readonly Judgement[] = [],
): Judgement[] {
  if (has(sheet, 'disjointedMagic')) return [];
  const isSame = (spell: KnownSpell): boolean => name !== undefined && spellKey(spell.name) === spellKey(name);
  const isCounted = (spell: KnownSpell): boolean => {
    const { label, add } = offerOf(spell);
    return decided.find((each) => each.id === ID && each.label === label && each.add === add)?.on ?? isSame(spell);
  };
  const words = wordsOf(name ?? '').filter((word) => word.length > 3);
  const likeness = (spell: KnownSpell): number =>
    isCounted(spell) ? 3 : isSame(spell) ? 2 : Number(wordsOf(spell.name).some((word) => words.includes(word)));
  const alike = sheet.spells
    .filter((spell) => spell.level > 0 && couldBeSimilar(spell, arts))
    .toSorted((one, other) => likeness(other) - likeness(one) || other.level - one.level);
  const counted = alike.find(isCounted);
  // The buttons stay where they are when one is pressed.
  return alike
    .filter((spell) => spell === alike.find(({ level }) => magnitudeOf(level) === magnitudeOf(spell.level)))
    .slice(0, MOST_OFFERED)
    .toSorted((one, other) => other.level - one.level)
    .map((spell) => ({ ...offerOf(spell), on: spell === counted }));
}
