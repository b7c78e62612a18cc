import { code } from '../lib/markup.js';
import { quote } from '../lib/names.js';
import { refuse } from '../lib/refusal.js';
import { count } from '../lib/text.js';
import type { Dice, Purpose } from '../rules/dice.js';
import type { Roll } from '../saga/roll.js';

/** The `dice` option: faces as thrown, apart by spaces, commas or arrows. */
export function parseFaces(typed: string): number[] {
  const faces = typed.split(/(?:->|[\s,;→>/])+/).filter(Boolean);
  if (faces.length > 0 && faces.every((face) => /^\d{1,4}$/.test(face))) return faces.map(Number);
  return refuse(
    `${quote(typed)} is not a list of dice. Give each face in the order rolled, such as ${code('dice:1 1 5')}.`,
  );
}

export function refuseLeftOver(entered: readonly number[], left: number): never {
  const used = entered.slice(0, entered.length - left);
  const fix = used.length ? `Give ${code(`dice:${used.join(' ')}`)}` : `Leave ${code('dice')} out`;
  return refuse(
    `This roll used ${count(used.length, 'die', 'dice')}, so ${entered.slice(used.length).join(' ')} is left over. ${fix}.`,
  );
}

/** One roll's dice: faces that already stand, then any entered by hand, then new ones. It keeps what it gave. */
export class Cup {
  readonly faces: Roll['faces'] = {};
  byHand = false;

  /** `entered` is used up as the dice are asked for. */
  constructor(
    private readonly random: () => number,
    private readonly standing: Roll['faces'],
    private readonly entered: number[] = [],
  ) {}

  readonly dice: Dice = (purpose) => {
    const given = this.faces[purpose] ?? [];
    this.faces[purpose] = given;
    const face = this.standing[purpose]?.[given.length] ?? this.#byHand(purpose) ?? Math.floor(this.random() * 10);
    given.push(face);
    return face;
  };

  /** Every face that has ever been rolled for this roll, so that none is rolled twice if it changes again. */
  get allFaces(): Roll['faces'] {
    const longer = Object.entries(this.standing).filter(
      ([purpose, faces = []]) => faces.length > (this.faces[purpose as Purpose]?.length ?? 0),
    );
    return { ...this.faces, ...Object.fromEntries(longer) };
  }

  #byHand(purpose: Purpose): number | undefined {
    const face = purpose === 'hidden' ? undefined : this.entered.shift();
    if (face === undefined) return undefined;
    if (face > 10)
      refuse(`A ten-sided die has no ${face}. Give each face, 0 to 10, with spaces between: ${code('dice:1 5')}.`);
    this.byHand = true;
    return face % 10;
  }
}
