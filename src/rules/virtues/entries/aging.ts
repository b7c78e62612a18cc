// Virtues and Flaws that bear on aging, and on the Warping that a year brings.

import { entries } from '../virtue.js';

export interface AgingHooks {
  /** The aging roll, on which less is better. `conditionsGiven` is whether Living Conditions have been set. */
  aging: { conditionsGiven: boolean };
  /** The Stamina roll to survive a crisis. */
  crisis: undefined;
}

export const WEALTHY_CONDITIONS = 2;
const POOR_CONDITIONS = -2;
/** The Nephilim gain a point of Size in each century. */
export const YEARS_TO_GROW = 100;

export const AGING = entries({
  beeKing: { name: 'Bee King', does: 'An aging roll adds no apparent age, and tells of the death at 100' },
  bloodOfTheNephilim: {
    name: 'Blood of the Nephilim',
    does: '−5 to aging rolls, made once a decade from 150, with no Longevity Ritual; after the first Aging Point, a tenth of the age comes off Advancement Totals; +1 Size at each hundredth birthday',
    on: { aging: () => -5, size: (age = 0) => 1 + Math.floor(age / YEARS_TO_GROW) },
  },
  deathProphecy: {
    name: 'Death Prophecy',
    does: 'No wound kills until a storyguide says so. A crisis, or the last level of Decrepitude, says that it cannot kill',
  },
  demonicBlood: {
    name: 'Demonic Blood',
    does: 'Two years and two aging rolls a year, which lower no Characteristic; no Warping',
  },
  demonicMight: { name: 'Demonic Might', does: '+2 to the Might of Demonic Blood, where the sheet gives no Might' },
  mildAging: {
    name: 'Mild Aging',
    does: '−1 to aging rolls, and +3 to survive a crisis',
    on: { aging: () => -1, crisis: () => 3 },
  },
  nephilim: { name: 'Nephilim', includes: ['strongAngelicHeritage'], does: 'Includes Strong Angelic Heritage' },
  unaging: {
    name: 'Unaging',
    does: 'An aging roll lowers no Characteristic and adds no apparent age, and a crisis that cannot kill does no harm',
  },
  wealthy: {
    name: 'Wealthy',
    how: 'button',
    does: 'Living Conditions of +2, where the sheet gives none',
    on: { yearlyExperience: () => 5 },
    judged: { aging: ({ conditionsGiven }) => !conditionsGiven && { add: -WEALTHY_CONDITIONS, presumed: true } },
  },
  ageQuickly: { name: 'Age Quickly', flaw: true, does: 'Two years and two aging rolls a year' },
  banefulCircumstances: {
    name: 'Baneful Circumstances',
    flaw: true,
    takes: 'words',
    how: 'button',
    does: 'A button for another aging roll, after a year spent mostly in them. Rest and recovery say that time in them does not count',
  },
  boundToRole: {
    name: 'Bound to Role',
    flaw: true,
    aka: ['Bound to'],
    takes: 'words',
    when: /\brole\b/i,
    includes: ['unaging'],
    does: 'Includes Unaging, but each year shows',
  },
  fluctuatingFortune: {
    name: 'Fluctuating Fortune',
    flaw: true,
    does: 'Living Conditions of +2 or −2, where the sheet gives none',
    judged: {
      aging: ({ conditionsGiven }) =>
        !conditionsGiven && [
          { add: -WEALTHY_CONDITIONS, label: 'A Wealthy year' },
          { add: -POOR_CONDITIONS, label: 'A Poor year' },
        ],
    },
  },
  hungerForMagic: {
    name: 'Hunger for (Form) Magic',
    flaw: true,
    aka: ['Hunger for Magic'],
    takes: 'words',
    does: 'A season clears no long-term fatigue, and says to add a level if no pawn was eaten',
  },
  leprosy: {
    name: 'Leprosy',
    flaw: true,
    does: '+2 to aging rolls, and a Heavy Wound with every crisis',
    on: { aging: () => 2 },
  },
  poor: {
    name: 'Poor',
    flaw: true,
    does: 'Living Conditions of −2, where the sheet gives none',
    judged: { aging: ({ conditionsGiven }) => !conditionsGiven && { add: -POOR_CONDITIONS, presumed: true } },
  },
  poorLivingConditions: {
    name: 'Poor Living Conditions',
    flaw: true,
    does: '+1 to aging rolls',
    on: { aging: () => 1 },
  },
  raisedFromTheDead: { name: 'Raised from the Dead', flaw: true, does: '1 Warping Point a year' },
  susceptibilityToWarping: {
    name: 'Susceptibility to Warping',
    flaw: true,
    aka: ['Susceptible to Warping'],
    does: '1 more Warping Point for each realm that brings any in a year',
  },
});
