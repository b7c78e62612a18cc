// What a character brings to Recovery rolls, and when there are none to make.

import { abilityOf } from '../abilities.js';
import { characteristicPart } from '../characteristics.js';
import { baseBotchDice, type Check, withJudgements } from '../check.js';
import { type Judgement, judgement } from '../judgement.js';
import type { Aura } from '../realms.js';
import type { Sheet } from '../sheet.js';
import { partIfAny } from '../total.js';
import { virtueParts } from '../virtues/bearing.js';
import { auraLackingFor, rollBearings, specialtyJudgement } from '../virtues/roll.js';
import { countWounds } from '../wounds.js';
import { type Ailment, ailmentOf } from './course.js';
import { forbid } from './reasons.js';

const MOST_WOUNDS = 50;

export function requireRecovering({ name, dead, wounds }: Sheet): void {
  if (dead) forbid({ why: 'dead', name });
  if (wounds.length === 0) forbid({ why: 'unwounded', name });
  if (wounds.length > MOST_WOUNDS) forbid({ why: 'too many wounds', most: MOST_WOUNDS });
}

export function requireCanOverstrain({ name, wounds, lasting }: Sheet): void {
  if (countWounds(wounds, 'incapacitating') > 0) forbid({ why: 'cannot strain', name });
  const binding = lasting?.find(({ figures }) => figures.bindsWounds);
  if (binding) forbid({ why: 'bound', name, spell: binding.name });
}

interface Aid {
  magic: number;
  /** Of the laboratory that the character lives in. */
  health: number | undefined;
  botch: number | undefined;
  /** One with a sheet, and the aura that they work in. */
  medic?: { sheet: Sheet; aura: Aura } | undefined;
}

/** Words that narrow a specialty to no kind of wound or illness. */
const CARE = /\b(?:(?:bind|clean|dress|heal|tend|treat)(?:ing)?|cur(?:e|ing)|treatment|care|of|to)\b/gi;
const SPECIALTIES: Record<Ailment, RegExp> = {
  wound: /^wounds?$/i,
  illness: /^(?:diseases?|(?:ill|sick)ness(?:es)?)$/i,
};

/** The medic is presumed to be outside the specialty, unless that covers every such ailment, as `sword wounds` does not. */
function medicsJudgements(medic: Sheet, ailment: Ailment, aura: Aura): Judgement[] {
  const ability = ailment === 'illness' ? 'Medicine' : 'Chirurgy';
  const { certain } = rollBearings(medic, { characteristics: [], abilities: [ability] });
  const on = SPECIALTIES[ailment].test((abilityOf(medic, ability)?.specialty ?? '').replace(CARE, '').trim());
  const specialty = specialtyJudgement(medic, ability).map((each) => ({ ...each, on }));
  // A Surgical Empiricus has the specialty or the half, so they are alternatives.
  const halved = certain
    .filter(({ id }) => id === 'surgicalEmpiricus')
    .map((each) => ({ ...each, id: specialty[0]?.id ?? each.id, on: !on }));
  // A medic may need an aura for each Ability, and those are no alternatives.
  const lacking = auraLackingFor(medic, ability, aura);
  return [...specialty, ...halved, ...lacking].map((each) => ({ ...each, ailment }));
}

/** What all of a character's Recovery rolls share. They take no penalty for wounds or fatigue. */
export function recoveryCheck(sheet: Sheet, { magic, health, botch, medic }: Aid): Check {
  const ailments = [...new Set(sheet.wounds.map(ailmentOf))];
  const parts = [
    characteristicPart(sheet, 'Sta'),
    ...partIfAny('magic', magic),
    ...virtueParts(sheet, 'recovery', undefined),
    ...partIfAny('bronze cord', sheet.cords?.bronze),
  ];
  const atHome = health ? [judgement('health', 'Laboratory’s Health', { add: health, on: true })] : [];
  const care = medic ? ailments.flatMap((each) => medicsJudgements(medic.sheet, each, medic.aura)) : [];
  return withJudgements({ die: 'stress', parts, botchDice: baseBotchDice(botch) }, [...atHome, ...care]);
}
