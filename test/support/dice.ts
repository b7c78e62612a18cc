import seedrandom from 'seedrandom';

/** Dice that show these faces in turn. Running out is an error, and `left` holds the faces not used. */
export function faces(...list) {
  const left = [...list];
  const roll = () => {
    if (left.length === 0) throw new Error(`The rule wanted more dice than ${list.join(', ')}`);
    return left.shift() % 10;
  };
  return Object.assign(roll, { left });
}

/** Random dice that fall the same way for the same seed. */
export function seeded(seed) {
  const random = seedrandom(String(seed));
  return () => Math.floor(random() * 10);
}
