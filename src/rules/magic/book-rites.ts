// The named rites of Rival Magic (The Augustan Brotherhood) and Tales of Power. A stat block lists no Target, and it is
// the Target that makes a rite a Pentagram or a ritual.
import type { School } from '../schools.js';
import type { KnownRite } from '../sheet.js';
import type { Rite } from './rite.js';
import type { RiteTarget } from './rite-design.js';
import { spellKey } from './spells/index.js';

interface BookRite {
  name: string;
  school: School;
  ease: number;
  target: RiteTarget;
}

const BY_SCHOOL: Record<School, [name: string, ease: number, target: RiteTarget][]> = {
  Boreas: [
    ['So he speaks, and swifter than his words, he calms the swollen sea', 24, 'Boundary'],
    ['We wandered uncertainly, in a dark fog', 24, 'City'],
    ["We've confidence in the waves, and the winds grant us calm seas", 30, 'Structure'],
    ['Then a dark-blue rain cloud settled overhead', 24, 'City'],
  ],
  Naiads: [
    ['Pentagram of Warding Against Water', 18, 'Pentagram'],
    ['It is best now to calm the raging waves', 24, 'Structure'],
    [
      'We had set our course there when stormy Orion, rising with the tide, carried us onto hidden shoals',
      24,
      'Boundary',
    ],
    ['I am him whom you see scouring the banks, with my full stream', 27, 'Boundary'],
  ],
  Prometheus: [
    ['Then in truth all Ilium seemed to collapse in flames', 12, 'Room'],
    ['He enters among them, veiled in shadows', 15, 'Structure'],
    ['So the raging fires their fury cease, lurking in the beams, with seeming peace', 15, 'Room'],
    ["Virgil's Vengeance", 36, 'City'],
    ['Escaping the Gloomy Places', 15, 'Structure'],
    ["Summer's Sweltering Heat", 27, 'Structure'],
  ],
  Stones: [
    ['Pentagram of the Swirling Silver', 15, 'Pentagram'],
    ['Pentagram Against Swords', 24, 'Pentagram'],
    ['And snatched his gleaming sword from the sheath', 27, 'Structure'],
    ['Stony Protection of the Hearth', 18, 'Room'],
    ['Suffer the Judgment of Jericho', 21, 'Structure'],
    ["The Soldiers' Secret Ambush", 21, 'Room'],
  ],
  'Sylvan Dryads': [
    ['Pentagram to Ward the Woodland Dryads', 15, 'Pentagram'],
    ["Bici's Secured Dwelling", 27, 'Structure'],
    ['The orchard-tree had fruited; hanging there, by mellowing autumn perfected', 15, 'Group'],
  ],
  'Vigilant Bees': [
    ['Pentagram Against Wolves', 3, 'Pentagram'],
    ["Pentagram to Terrify the Enemy's Horse", 15, 'Pentagram'],
    ['Even the air is unkind to the birds, and they plunge headlong', 24, 'Structure'],
    ['A Murder Is Planned', 21, 'Structure'],
    ['A Murderous Assault Will Befall You', 33, 'City'],
    ["The Hounds' Bay of Recognition", 15, 'City'],
  ],
};

export const BOOK_RITES: readonly BookRite[] = Object.entries(BY_SCHOOL).flatMap(([school, rites]) =>
  rites.map(([name, ease, target]) => ({ name, school: school as School, ease, target })),
);

const TARGETS = new Map(BOOK_RITES.map(({ name, target }) => [spellKey(name), target]));

/** A known rite, with the Target that the books give it or that its name declares. */
export function riteOnSheet(known: KnownRite): Rite {
  const { name, school, ease } = known;
  const key = spellKey(name);
  return {
    name,
    school,
    ease,
    known,
    target: TARGETS.get(key) ?? (key.startsWith('pentagram ') ? 'Pentagram' : undefined),
  };
}
