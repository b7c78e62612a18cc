// Definitive Edition, Realms: Magic Resistance and Penetration. The Penetration of a power, from its figures.
import { wordsOf } from '../lib/names.js';
import { present, sameName } from '../lib/text.js';
import { masteryOf } from './art-total.js';
import { ART_NAMES, type Form } from './arts.js';
import { asDecided, type Judgement, judgement } from './judgement.js';
import { type Caster, specialtyFor } from './magic/caster.js';
import { masteredFor } from './magic/mastery.js';
import { mightOf } from './might.js';
import { creaturePenetration, penetrationBonus, rolledPenetration, weakened } from './penetration.js';
import { auraEffect, type Realm } from './realms.js';
import { forbid } from './resistance-reasons.js';
import type { CombatLine, Sheet } from './sheet.js';
import { type Part, part } from './total.js';
import { judgements, partsOf } from './virtues/bearing.js';
import { abilityInUse, auraLacking, specialtyBonus } from './virtues/roll.js';

/** Of a creature's power, or of a rolled one. Whatever is left out comes from the sheet. */
export interface Power {
  might?: number | undefined;
  cost?: number | undefined;
  realm?: Realm | undefined;
  total?: number | undefined;
  ease?: number | undefined;
  /** The Penetration Ability. */
  ability?: number | undefined;
  spec?: boolean | undefined;
  multiplier?: number | undefined;
  decided?: readonly Judgement[] | undefined;
}

/** A typed total does not say which spell it is of. */
function masteries(sheet: Sheet | undefined, multiplier = 1): Judgement[] {
  return (sheet?.spells ?? [])
    .filter((known) => masteredFor(known, 'penetration') > 0 && known.mastery > 0)
    .map((known) =>
      judgement('mastery', `Mastery: ${known.name}`, { add: masteryOf(sheet, known.mastery) * multiplier }),
    );
}

/** Whether the Penetration specialty names the power, or its Form. */
export function isSpecialtyIn(sheet: Sheet | undefined, name: string | undefined, form: Form | undefined): boolean {
  return specialtyFor(sheet, 'Penetration', present(name && wordsOf(name).join(' '), form && ART_NAMES[form])) > 0;
}

/** The power that a combat line such as `Jupiter's Touch Power` strikes with. */
export function powerBehind(sheet: Sheet, line: CombatLine): Sheet['powers'][number] | undefined {
  return mightOf(sheet) && sheet.powers.find(({ name }) => sameName(`${name} power`, line.name));
}

export function powerPenetration(
  power: Power,
  { sheet, aura, halves }: Caster,
): { parts: Part[]; judgements: Judgement[] } {
  const { total, ease, cost } = power;
  const ability = power.ability ?? (sheet ? abilityInUse(sheet, 'Penetration') : 0);
  const bonus = [
    ...penetrationBonus(ability + (power.spec ? specialtyBonus(sheet, 'Penetration') : 0), power.multiplier),
    ...(power.ability === undefined ? partsOf(auraLacking(sheet, 'Penetration', aura)) : []),
  ];
  if (total !== undefined || ease !== undefined) {
    if (power.might !== undefined || cost !== undefined) forbid({ why: 'rolled and unrolled' });
    if (total === undefined || ease === undefined) forbid({ why: 'half a roll' });
    const offered = [...judgements(sheet, 'rolledPenetration', undefined), ...masteries(sheet, power.multiplier)];
    const decided = asDecided(offered, power.decided);
    const judged = decided.filter(({ on }) => on);
    const parts = rolledPenetration(total, part('Ease Factor', ease), [...bonus, ...partsOf(judged)]);
    return { parts: judged.some(({ halve }) => halve) ? weakened(parts) : parts, judgements: decided };
  }
  const own = sheet && mightOf(sheet);
  const might = power.might ?? own?.score ?? forbid({ why: 'no power' });
  const effect = auraEffect(aura, power.realm ?? own?.realm ?? 'magic', halves);
  return { parts: creaturePenetration(might, cost ?? 0, bonus, effect), judgements: [] };
}
