// Definitive Edition, Obstacles: the weapon and armor tables.

export interface Weapon {
  ability: string;
  init: number;
  attack?: number;
  defense: number;
  damage?: number;
  /** The least Strength that can wield it. */
  strength: number;
  load: number;
}

const ANY = Number.NEGATIVE_INFINITY;

function weapon(
  ability: string,
  [init, attack, defense, damage, strength, load]: readonly [number, number, number, number, number, number],
): Weapon {
  return { ability, init, attack, defense, damage, strength, load };
}

export const WEAPONS = {
  Dodge: { ability: 'Brawl', init: 0, defense: 0, strength: ANY, load: 0 },
  Fist: weapon('Brawl', [0, 0, 0, 0, ANY, 0]),
  Dagger: weapon('Brawl', [0, 2, 0, 3, -3, 0]),
  Knife: weapon('Brawl', [0, 1, 0, 2, -6, 0]),
  Bludgeon: weapon('Brawl', [0, 2, 0, 2, -2, 1]),
  Axe: weapon('Single Weapon', [1, 4, 0, 6, 0, 1]),
  Mace: weapon('Single Weapon', [1, 3, 0, 8, 0, 2]),
  Lance: weapon('Single Weapon', [2, 4, 0, 5, 0, 2]),
  'Short Spear': weapon('Single Weapon', [2, 2, 0, 5, -1, 1]),
  'Short Sword': weapon('Single Weapon', [1, 3, 1, 5, -1, 1]),
  'Long Sword': weapon('Single Weapon', [2, 4, 1, 6, 0, 1]),
  'Pole Arm': weapon('Great Weapon', [3, 4, 1, 8, 0, 2]),
  'Pole Axe': weapon('Great Weapon', [1, 5, 0, 11, 1, 2]),
  'Long Spear': weapon('Great Weapon', [3, 3, 1, 7, 0, 3]),
  Javelin: weapon('Thrown Weapon', [0, 2, 0, 5, 0, 1]),
  'Long Bow': weapon('Bows', [-2, 4, 0, 8, 2, 2]),
  'Short Bow': weapon('Bows', [-1, 3, 0, 6, -1, 2]),
} satisfies Record<string, Weapon>;
export type WeaponName = keyof typeof WEAPONS;

export const SHIELDS = {
  Buckler: { defense: 1, strength: -2, load: 1 },
  'Round Shield': { defense: 2, strength: -1, load: 2 },
  'Heater Shield': { defense: 3, strength: 0, load: 2 },
} as const;
export type ShieldName = keyof typeof SHIELDS;

export const ARMOR = {
  'quilted armor': { protection: 1, load: 2 },
  'heavy leather armor': { protection: 2, load: 3 },
  'partial reinforced leather armor': { protection: 2, load: 2 },
  'full reinforced leather armor': { protection: 4, load: 4 },
  'partial leather scale armor': { protection: 3, load: 3 },
  'partial metal scale armor': { protection: 4, load: 4 },
  'full metal scale armor': { protection: 7, load: 7 },
  'partial chain mail': { protection: 6, load: 4 },
  'full chain mail': { protection: 9, load: 6 },
} as const;
export type ArmorName = keyof typeof ARMOR;
