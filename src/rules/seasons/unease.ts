// Definitive Edition, The Gift: its penalty is on all social totals, training included, whichever of the two has it.
import { abilityOf } from '../abilities.js';
import type { Judgement } from '../judgement.js';
import type { Sheet } from '../sheet.js';
import { rollBearings } from '../virtues/roll.js';
import { isGifted } from './fitness.js';

const LIKE_THE_GIFT = ['theGift', 'blatantGift', 'magicalAir', 'blatantMagicalAir', 'offensiveTo', 'unbearableTo'];
/** The book puts this on social totals too, and no Parma Magica keeps it off. */
const ALWAYS_FELT = ['manifestSin'];

/** What could come off a lesson that the character gives or takes. */
export function uneaseOf(sheet: Sheet, isShielded = false): Judgement[] {
  const felt = isShielded ? ALWAYS_FELT : [...LIKE_THE_GIFT, ...ALWAYS_FELT];
  return rollBearings(sheet, { characteristics: ['Com'], abilities: [] }).judged.filter(({ id }) => felt.includes(id));
}

function hasParma(sheet: Sheet): boolean {
  return !!abilityOf(sheet, 'Parma Magica')?.score;
}

function whose(role: string): (each: Judgement) => Judgement {
  return (each) => ({ ...each, label: `${each.label} (${role})` });
}

/** The Order requires a master to cover an apprentice with his Parma Magica. */
export function uneaseBetween(teacher: Sheet, student: Sheet): Judgement[] {
  return [
    ...uneaseOf(teacher, hasParma(student) || (hasParma(teacher) && isGifted(student))).map(whose('teacher')),
    ...uneaseOf(student, hasParma(teacher)).map(whose('student')),
  ];
}
