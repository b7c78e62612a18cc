// A printed casting total says more than the Arts do. What it adds is kept on the spell, so the Arts stay free to rise.
import { abilityOf } from '../rules/abilities.js';
import { deficientArt, knownSpellParts, masteryOf } from '../rules/art-total.js';
import { hasVirtue, inUse, type KnownRite, type KnownSpell, type Sheet } from '../rules/sheet.js';
import { sum } from '../rules/total.js';
import type { Printed } from './stat-block/spells.js';

export function spellTotal(sheet: Sheet, spell: KnownSpell): number {
  return sum(knownSpellParts(sheet, { ...spell, mastery: masteryOf(sheet, spell.mastery) }));
}

export function riteTotal(sheet: Sheet, rite: KnownRite): number {
  return (sheet.characteristics.Com ?? 0) + inUse(sheet.schools[rite.school]) + inUse(rite);
}

/**
 * The spell whose Casting Score is the printed one. Some blocks print a Ritual's total with Artes Liberales and
 * Philosophiae in it, or a Deficient Art's already halved; casting does both itself, so neither may go into the bonus.
 */
export function withPrintedTotal(sheet: Sheet, { known, total }: Printed<KnownSpell>): KnownSpell {
  const plain = spellTotal(sheet, known);
  if (total === undefined || total === plain) return known;
  const learning = known.ritual
    ? inUse(abilityOf(sheet, 'Artes Liberales')) + inUse(abilityOf(sheet, 'Philosophiae'))
    : 0;
  const deficient = deficientArt(sheet, known) !== undefined;
  const prints = (score: number): boolean => score === total || (deficient && Math.abs(score - 2 * total) <= 1);
  const readings = hasVirtue(sheet, /magical focus/) ? [known, { ...known, focus: true }] : [known];
  const exact = readings.find((spell) => [0, learning].some((extra) => prints(spellTotal(sheet, spell) + extra)));
  if (exact) return exact;
  const halved = deficient && Math.abs(total - plain / 2) < Math.abs(total - plain);
  const difference = (halved ? 2 * total : total) - plain;
  return { ...known, bonus: known.bonus + difference - (difference >= learning ? learning : 0) };
}

export function withPrintedScore(sheet: Sheet, { known, total }: Printed<KnownRite>): KnownRite {
  return total === undefined ? known : { ...known, bonus: known.bonus + total - riteTotal(sheet, known) };
}
