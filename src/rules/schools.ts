/** The six Schools of Virgilian Vigilo magic (Rival Magic, The Augustan Brotherhood). */
export const SCHOOLS = ['Boreas', 'Naiads', 'Prometheus', 'Stones', 'Sylvan Dryads', 'Vigilant Bees'] as const;
export type School = (typeof SCHOOLS)[number];
