import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../src/rules/total.js';
import { areaModifier, SITES, TRIBUNALS } from '../../src/rules/vis/area.js';
import { discoverySchema, rollDiscovery, sourceStrength } from '../../src/rules/vis/discovery.js';
import { searchEase, searchSeason, TARGETS } from '../../src/rules/vis/search.js';
import { searcherParts, secondSightBonus } from '../../src/rules/vis/search-total.js';
import { faces, seeded } from '../support/dice.js';

const area = (tribunal, year = 1220, site = undefined) =>
  areaModifier({ tribunal, year, site, realm: site ? 'divine' : 'magic' }).value;

function season(modifier, search, dice) {
  const parts = [{ label: '', value: modifier }];
  const check = { die: 'stress', parts, botchDice: [{ label: '', value: 1 }], ease: searchEase(search.target) };
  return searchSeason(check, { realm: 'magic', bonus: 2, earnedBy: 'nothing-found', ...search }, dice);
}
/** A season with this Search Total, in which every die shows 5. */
const totalling = (total, search = {}) => season(total - 5, search, () => 5);
const nameOf = ({ discovery }) => (discovery?.kind === 'aura' ? discovery.strength : discovery?.kind);

describe('the Area Modifier', () => {
  test('of each Tribunal', () => {
    expect(Object.fromEntries(Object.keys(TRIBUNALS).map((each) => [each, area(each)]))).toEqual({
      ...{ 'loch-leglean': 3, hibernian: 2, stonehenge: 0, iberian: -4, provencal: -2, normandy: -6, roman: -6 },
      ...{ 'greater-alps': 0, rhine: -2, transylvanian: 1, novgorod: 4, thebes: 0, levant: -2 },
    });
  });

  test('falls by 1 every 50 years, within ±10', () => {
    expect([1170, 1171, 1269, 1270, 1320, 2000, 1].map((year) => area('rhine', year))).toEqual([
      -1, -2, -2, -3, -4, -10, 10,
    ]);
  });

  test("for the Divine is the site's less the Tribunal's", () => {
    expect(Object.keys(SITES).map((site) => area('thebes', 1220, site))).toEqual([4, 3, 3, 2, 0, -2, -5]);
    expect(area('roman', 1220, 'cathedral')).toBe(10);
    expect(area('transylvanian', 1220, 'church-city')).toBe(1);
    expect(area('roman', 1320, 'cathedral')).toBe(10);
    expect(area('roman', 1520, 'wild')).toBe(7);
  });
});

test.each([
  [{ intelligence: -1, lore: 4, magnitude: 2 }, 5],
  [{ arts: 14 }, 2],
  [{ arts: 30, magnitude: 1 }, 1],
  [{ magnitude: 2, device: 4 }, 4],
  [{ magnitude: 5, device: 4 }, 5],
  [{ arts: 25, device: 4 }, 5],
  [{ ungifted: true, magnitude: 5, device: 1 }, 1],
  [{ secondSight: 4, ley: true }, 5],
])('a searcher with %j adds %i', (scores, total) => expect(sum(searcherParts(scores, 'magic'))).toBe(total));

test('Second Sight adds 1 for every three ranks or part, up to 3', () => {
  expect([0, 1, 3, 4, 6, 7, 10].map(secondSightBonus)).toEqual([0, 1, 1, 2, 2, 3, 3]);
});

describe('what a total finds', () => {
  test.each([
    [-3, 5, undefined],
    [6, 8, 1],
    [9, 11, 2],
    [12, 14, 3],
    [15, 17, 'beast'],
    [18, 19, 5],
    [20, 20, 'stock'],
    [21, 23, 6],
    [24, 24, 7],
    [25, 26, 'beast-source'],
    [27, 29, 8],
    [30, 34, 'open-source'],
    [35, 39, 'hidden-source'],
    [40, 60, 'mobile-source'],
  ])('%i to %i: %s', (least, most, found) => {
    for (let total = least; total <= most; total++) expect(nameOf(totalling(total))).toBe(found);
  });

  test('an aura shares the rows at 15 and 30', () => {
    expect([15, 20, 30].map((total) => totalling(total).alternative?.aura)).toEqual([4, undefined, 9]);
  });

  test.each([
    ['aura', 6, 1, 9],
    ['beast', 15, 'beast', 'beast'],
    ['stock', 20, 'stock', 'stock'],
    ['source', 25, 'beast-source', 'mobile-source'],
    ['beast-source', 25, 'beast-source', 'beast-source'],
    ['open-source', 30, 'open-source', 'open-source'],
    ['hidden-source', 35, 'hidden-source', 'hidden-source'],
    ['mobile-source', 40, 'mobile-source', 'mobile-source'],
  ])('a search for %s needs %i', (target, ease, least, most) => {
    expect([ease - 1, ease, 99].map((total) => nameOf(totalling(total, { target })))).toEqual([undefined, least, most]);
  });

  test.each([
    ['divine', 18, 25],
    ['infernal', 20, 25],
    ['divine', 15, 20],
    ['infernal', 25, 30],
    ['divine', 30, 10],
  ])('a %s find at %i needs Penetration above %i', (realm, total, bar) => {
    const missed = totalling(total, { realm, penetration: bar });
    expect(missed).toMatchObject({ verdict: 'Failure', discovery: undefined, penetrationFellShort: true, bonus: 3 });
    expect(totalling(total, { realm, penetration: bar + 1 }).verdict).toBe('Success');
    expect(totalling(total, { realm: 'faerie' }).verdict).toBe('Success');
  });

  test('the bonus grows on nothing, stays after a lesser find, and clears on a source or a botch', () => {
    const bonuses = (earnedBy) => [5, 6, 15, 20, 25, 30, 35, 40].map((total) => totalling(total, { earnedBy }).bonus);
    expect(bonuses('nothing-found')).toEqual([3, 2, 2, 2, 0, 0, 0, 0]);
    expect(bonuses('no-source')).toEqual([3, 3, 3, 3, 0, 0, 0, 0]);
    expect(season(50, {}, faces(0, 0))).toMatchObject({ verdict: 'Botch', discovery: undefined, bonus: 0 });
  });

  test('is always a whole discovery, and never one at an exhausted site', () => {
    const search = fc.record({ target: fc.constantFrom(undefined, ...TARGETS), spread: fc.boolean() });
    const property = fc.property(fc.integer(), fc.nat(45), search, (seed, modifier, given) => {
      const { discovery, verdict } = season(modifier, given, seeded(seed));
      expect(verdict === 'Success').toBe(!!discovery);
      if (discovery) expect(discoverySchema.parse(discovery).strength).toBeGreaterThan(0);
      expect(season(modifier, { ...given, sourcesNear: 0 }, seeded(seed)).discovery).toBeUndefined();
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('follow-up dice', () => {
  test("a source's strength, for every stress die up to 160", () => {
    const dice = [
      0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 24, 28, 32, 36, 40, 48, 56, 64, 72, 80, 96, 112, 128, 144, 160,
    ];
    const pawns = [1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 8, 8, 8, 9, 9, 10, 10, 10, 11, 11, 12, 12];
    expect(dice.map(sourceStrength)).toEqual(pawns);
  });

  test('the Art', () => {
    const art = (kind, face) => rollDiscovery({ kind: 'stock' }, false, faces(5, kind, face)).discovery.art;
    const arts = (kind) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((face) => art(kind, face)).join(' ');
    for (const kind of [0, 1, 2]) expect(arts(kind)).toBe('Cr Cr In In Mu Mu Pe Pe Re Re');
    for (const kind of [3, 9]) expect(arts(kind)).toBe('An Aq Au Co He Ig Im Me Te Vi');
  });

  test.each([
    ['beast', 0, false, [0, 3, 6], { strength: 10, might: 30, art: 'Ig' }],
    ['stock', 0, false, [1, 0, 1], { strength: 1, art: 'Cr' }],
    ['beast-source', 0, false, [4, 1, 7, 9, 0], { might: 27, strength: 5, art: 'Vi' }],
    ['open-source', 0, false, [0, 2, 9], { strength: 1, art: 'Re' }],
    ['aura', 6, false, [5, 2], { strength: 6, paces: 20, regioLevels: 2, sourcesNear: 5 }],
    ['aura', 6, false, [6, 6], { regioLevels: 0, sourcesNear: 1 }],
    ['aura', 2, false, [1, 3], { regioLevels: 1, sourcesNear: 0 }],
    ['aura', 9, false, [0, 0], { regioLevels: 0, sourcesNear: 0 }],
    ['aura', 7, true, [3, 4, 1], { strength: 4, paces: 80, regioLevels: 0, sourcesNear: 4 }],
    ['aura', 7, true, [7, 6, 8], { strength: 7, paces: 20, regioLevels: 2, sourcesNear: 0 }],
  ])('%s %i, spread %s, with %j', (kind, aura, spread, list, wanted) => {
    const dice = faces(...list);
    expect(rollDiscovery({ kind, aura }, spread, dice).discovery).toMatchObject(wanted);
    expect(dice.left).toEqual([]);
  });
});
