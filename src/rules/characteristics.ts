export const HUMAN_CHARACTERISTICS = ['Int', 'Per', 'Pre', 'Com', 'Str', 'Sta', 'Dex', 'Qik'] as const;
/** Animals have Cunning in place of Intelligence. */
export const CHARACTERISTICS = ['Cun', ...HUMAN_CHARACTERISTICS] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

export const CHARACTERISTIC_NAMES: Record<Characteristic, string> = {
  Cun: 'Cunning',
  Int: 'Intelligence',
  Per: 'Perception',
  Pre: 'Presence',
  Com: 'Communication',
  Str: 'Strength',
  Sta: 'Stamina',
  Dex: 'Dexterity',
  Qik: 'Quickness',
};
