// Definitive Edition, Die Rolls.

/**
 * What a die is rolled for. Faces are kept by purpose, so that a roll worked out again (with Confidence, or more
 * botch dice) gets the same faces for the same things. A `hidden` die is never shown to players or entered by hand.
 */
const PURPOSES = ['die', 'botch', 'more', 'hidden'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** Rolls one ten-sided die, and gives its face, 0 to 9. */
export type Dice = (purpose: Purpose) => number;

export interface Die {
  kind: 'stress' | 'simple';
  /** The first face, then each reroll after a 1. */
  faces: number[];
  value: number;
  /** Rolled only after a first 0. */
  botchFaces: number[];
  /** How many botch dice show 0. Any at all is a botch. */
  zeros: number;
}

export function simpleDie(dice: Dice, purpose: Purpose = 'die'): Die {
  const face = dice(purpose);
  return { kind: 'simple', faces: [face], value: face || 10, botchFaces: [], zeros: 0 };
}

/** With no botch dice it cannot botch, but a first 0 is still 0. */
export function stressDie(dice: Dice, botchDice: number, purpose: Purpose = 'die'): Die {
  let face = dice(purpose);
  const faces = [face];
  if (face === 0) {
    const botchFaces = Array.from({ length: botchDice }, () => dice(purpose === 'die' ? 'botch' : purpose));
    return { kind: 'stress', faces, value: 0, botchFaces, zeros: botchFaces.filter((each) => each === 0).length };
  }
  while (face === 1) {
    face = dice(purpose);
    faces.push(face);
  }
  return { kind: 'stress', faces, value: (face || 10) * 2 ** (faces.length - 1), botchFaces: [], zeros: 0 };
}
