// Definitive Edition, Laboratory Personalization Rules: a season spent on a laboratory's Refinement.
import { abilityOf } from '../../abilities.js';
import { characteristicPart } from '../../characteristics.js';
import { baseBotchDice, type Check, rollCheck } from '../../check.js';
import { THEORY_OVER_REFINEMENT } from '../../covenant/laboratory.js';
import type { Dice, Die } from '../../dice.js';
import { inUse } from '../../sheet.js';
import { part, sum } from '../../total.js';
import { countedParts } from '../../virtues/bearing.js';
import { abilityInUse, withVirtues } from '../../virtues/roll.js';
import { requireFit } from '../fitness.js';
import { makingUp, presumedSpecialty, uncounted } from '../specialty.js';
import { requireArts } from './laboratory.js';
import { forbid } from './reasons.js';
import { type Event, exposed, requireWholeSeason, type Season, type Spent } from './season.js';

const THEORY = 'Magic Theory';
/** How a specialty in this work might begin. */
const USES = ['refinement', 'refining lab', 'organiz', 'organis', 'laboratories', 'labs'];
const ORGANIZED = 12;
const SPOTS_DEFECT = 15;

function tidying(dice: Dice, check: Check): Event {
  const { die, total } = rollCheck(check, dice);
  return { is: 'tidied', die: die as Die, total, organized: total >= ORGANIZED, spotsDefect: total >= SPOTS_DEFECT };
}

export function refine(season: Season): Spent {
  const { sheet, laboratory, dice, plan, aura } = season;
  requireArts(sheet);
  requireFit(sheet, 'laboratory');
  requireWholeSeason(season);
  const refinement = (laboratory?.refinement ?? 0) + 1;
  const needs = refinement + THEORY_OVER_REFINEMENT;
  const specialty = presumedSpecialty(sheet, THEORY, USES, plan.spec);
  const short = needs - abilityInUse(sheet, THEORY) - sum(countedParts(specialty));
  if (short > 0)
    forbid({
      why: 'needs Ability',
      name: sheet.name,
      ability: THEORY,
      score: needs,
      specialty: makingUp(specialty, short),
    });
  const parts = [
    characteristicPart(sheet, 'Int'),
    part(THEORY, inUse(abilityOf(sheet, THEORY))),
    ...countedParts(specialty),
  ];
  const rolled = { characteristics: ['Int' as const], abilities: [THEORY], aura };
  const check = withVirtues({ die: 'stress', parts, botchDice: baseBotchDice(undefined) }, sheet, rolled);
  const events: Event[] = [{ is: 'refined', refinement }, ...(dice ? [tidying(dice, check)] : [])];
  const unjudged = uncounted([...specialty, ...(check.judgements ?? [])]).filter(({ add }) => add);
  const working = [{ name: 'Organizing', parts: check.parts, unjudged }];
  return exposed({ sheet, events, working }, THEORY);
}
