// A specialty in a season's work.
import type { Judgement } from '../judgement.js';
import { specialtyFor } from '../magic/caster.js';
import type { Sheet } from '../sheet.js';
import { specialtyJudgement } from '../virtues/roll.js';

/** It is on if it names one of the `uses`, unless the player has `said` whether it applies. */
export function presumedSpecialty(sheet: Sheet, name: string, uses: readonly string[], said?: boolean): Judgement[] {
  return specialtyJudgement(sheet, name).map((each) => ({ ...each, on: said ?? specialtyFor(sheet, name, uses) > 0 }));
}

export function uncounted(judgements: readonly Judgement[]): Judgement[] {
  return judgements.filter(({ on }) => !on);
}

/** The name of a specialty that is not counted, and would make up what a score is `short` of a minimum. */
export function makingUp(specialty: readonly Judgement[], short: number): string | undefined {
  return uncounted(specialty).find(({ add }) => add >= short)?.label;
}
