import { type Part, part } from './total.js';

/** `2d6`, added or taken away. */
export interface Handful {
  count: number;
  sides: number;
  sign: number;
}

/** One part for each handful, labelled with what was thrown. */
export function handfulParts(handfuls: readonly Handful[], faces: readonly (readonly number[])[]): Part[] {
  return handfuls.map(({ count, sides, sign }, index) =>
    part(`(${count}d${sides})`, sign * (faces[index] ?? []).reduce((total, face) => total + face, 0)),
  );
}
