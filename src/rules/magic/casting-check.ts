// Definitive Edition, Hermetic Magic: Casting Spells, Spellcasting Options and Spell Mastery. All before the die.
import { artParts, deficientArt, knownSpellParts } from '../art-total.js';
import { ART_NAMES, describeArts, magnitudeOf } from '../arts.js';
import type { Check } from '../check.js';
import { penalties } from '../condition.js';
import { auraParts } from '../realms.js';
import { refuse } from '../refusal.js';
import { hasArts, type KnownSpell } from '../sheet.js';
import { type Part, part, partIfAny } from '../total.js';
import { abilityFor, auraOn, type Caster, describeCaster, has, magicBotchDice, timesTaken } from './caster.js';
import { type CastingDetail, isSpontaneous, type Method } from './casting.js';
import { refuseImpossible } from './casting-limits.js';
import { type CastingRequest, GESTURES, isCeremony, masteredFor, methodOf, VOICES } from './casting-request.js';

const NOTHING_LEARNED = { name: '', level: 0, ritual: false, mastery: 0, masteries: [], focus: false, bonus: 0 };

/** The caster's own share of the Casting Score: typed, or from the Arts as they stand today. */
function ownScore({ spell, score, focus, mastery }: CastingRequest, method: Method, caster: Caster): Part[] {
  const { sheet } = caster;
  if (score !== undefined) {
    if (focus)
      refuse(
        'A Focus counts the lower Art twice, which a typed score does not show. Add it to score, and leave out focus.',
      );
    return [part('', score), ...partIfAny('Mastery', mastery)];
  }
  if (!sheet || !hasArts(sheet)) {
    refuse(
      `${sheet ? `${sheet.name} has no Arts` : 'You have no character here'}, so give Technique + Form + Stamina − Encumbrance, as in score:15, or use /character import.`,
    );
  }
  if (spell.name !== undefined && !spell.known && !spell.unorthodox && !isSpontaneous(method) && sheet.spells.length) {
    refuse(
      `${sheet.name} does not know ${spell.name} at level ${spell.level}. ${spell.ritual ? 'If' : 'Try kind:spontaneous; or, if'} it is newly learned, cast it as ${describeArts(spell)} ${spell.level}.`,
    );
  }
  const learned: KnownSpell = {
    ...NOTHING_LEARNED,
    ...(isSpontaneous(method) ? { focus: spell.known?.focus ?? false } : spell.known),
    technique: spell.technique,
    form: spell.form,
    requisites: [...spell.requisites],
  };
  const diedne = method === 'spontaneous' && has(caster, /^diedne magic/);
  return [
    ...knownSpellParts(sheet, { ...learned, focus: focus ?? learned.focus, mastery: mastery ?? learned.mastery }),
    ...partIfAny('Diedne Magic', diedne ? Math.min(...artParts(sheet, spell, false).map(({ value }) => value)) : 0),
  ];
}

/** Virtues and Mastery can cancel a penalty here, but never turn it into a bonus. */
function wordsAndGestures(
  { spell, voice = 'firm', gestures = 'bold' }: CastingRequest,
  method: Method,
  caster: Caster,
): Part[] {
  if (voice === 'firm' && gestures === 'bold') return [];
  const mastered = (ability: RegExp): number => (isSpontaneous(method) ? 0 : masteredFor(spell, ability));
  const deft = 2 * Number(has(caster, new RegExp(`^deft .*\\b${ART_NAMES[spell.form].toLowerCase()}`)));
  const eased = (modifier: number, times: number): number => Math.min(Math.max(0, modifier), modifier + 5 * times);
  return [
    ...partIfAny(
      `${voice === 'none' ? 'no' : voice} voice`,
      eased(VOICES[voice], deft + timesTaken(caster, /^quiet magic/) + mastered(/^quiet/)),
    ),
    ...partIfAny(
      `${gestures === 'none' ? 'no' : gestures} gestures`,
      eased(GESTURES[gestures], deft + timesTaken(caster, /^subtle magic/) + mastered(/^still/)),
    ),
  ];
}

function scholarship({ sheet }: Caster, uses: string[]): Part[] {
  return ['Artes Liberales', 'Philosophiae'].flatMap((name) => partIfAny(name, abilityFor(sheet, name, uses)));
}

function castingScore(request: CastingRequest, method: Method, caster: Caster): Part[] {
  return [
    ...ownScore(request, method, caster),
    ...(isCeremony(request) ? scholarship(caster, ['ceremon']) : []),
    ...wordsAndGestures(request, method, caster),
    ...partIfAny('fast casting', request.fast ? -10 : 0),
    ...partIfAny('vis', 2 * (request.vis ?? 0)),
    ...partIfAny('modifier', request.modifier),
    ...(caster.sheet ? penalties(caster.sheet) : []),
    ...auraParts(auraOn(caster)),
  ];
}

/** What a Formulaic or Ritual spell adds to its total besides. A stat block's figure may hold a Virtue already. */
function totalBonuses(request: CastingRequest, method: Method, caster: Caster): Part[] {
  if (isSpontaneous(method)) return [];
  const { spell, score, voice = 'firm', gestures = 'bold', boost = 0 } = request;
  const printed = score === undefined ? (spell.known?.bonus ?? 0) : 0;
  const methodical = Number(voice === 'firm' && gestures === 'bold') - Number(printed >= 3);
  const poor = method === 'formulaic' && printed > -5 && has(caster, /^poor formulaic/);
  return [
    ...(method === 'ritual' ? scholarship(caster, ['ritual']) : []),
    ...partIfAny('Method Caster', has(caster, /^method caster/) ? 3 * methodical : 0),
    ...partIfAny('Poor Formulaic Magic', poor ? -5 : 0),
    ...partIfAny('Life Boost', 5 * boost),
  ];
}

/** Calm spares a Formulaic spell the stress die, and a mastered spell its botch dice. It helps nothing else. */
function dieFor(
  request: CastingRequest,
  method: Method,
  mastery: number,
  caster: Caster,
): 'none' | 'simple' | 'safe' | 'stress' {
  if (has(caster, /^unpredictable magic/)) return 'stress';
  if (method === 'unfatiguing') return !request.calm && has(caster, /^weak spontaneous/) ? 'stress' : 'none';
  if (request.calm && mastery > 0) return 'safe';
  return request.calm && method === 'formulaic' ? 'simple' : 'stress';
}

function detailOf(
  request: CastingRequest,
  method: Method,
  mastery: number,
  caster: Caster,
): Omit<CastingDetail, 'scoreParts' | 'pawns'> {
  const { spell, minutes, resistance, forceless, multiplier = 1, boost = 0 } = request;
  const { sheet } = caster;
  const ability =
    request.penetration ?? abilityFor(sheet, 'Penetration', [ART_NAMES[spell.technique], ART_NAMES[spell.form]]);
  const deficient = sheet && deficientArt(sheet, spell);
  return {
    ...describeCaster(caster, ability + (masteredFor(spell, /^penetration/) ? mastery : 0), multiplier),
    method,
    fatigue: {
      burnt: boost,
      added: timesTaken(caster, /^vulnerable casting/),
      spared: timesTaken(caster, /^withstand casting/),
    },
    twilightAt: has(caster, /^twilight prone/) ? 1 : 2,
    ...(deficient && { deficient }),
    ...(isCeremony(request) && { ceremony: minutes === undefined ? {} : { minutes } }),
    ...(resistance !== undefined && { resistance }),
    ...(forceless && { forceless }),
    ...(has(caster, /^weak magic$/) && { weakMagic: true }),
    ...(has(caster, /^mythic blood/) && { mythicBlood: true }),
    ...(request.fast &&
      sheet && {
        speed: [
          part('Qik', sheet.characteristics.Qik ?? 0),
          part('Finesse', abilityFor(sheet, 'Finesse', ['speed', 'fast'])),
        ],
      }),
  };
}

export function prepareCasting(request: CastingRequest, caster: Caster): { check: Check; detail: CastingDetail } {
  const { spell, fast, botch } = request;
  const method = methodOf(request, caster);
  const ritualPawns = method === 'ritual' ? magnitudeOf(spell.level ?? 0) : 0;
  const pawns = Math.ceil(ritualPawns / (has(caster, /^mercurian magic/) ? 2 : 1)) + (request.vis ?? 0);
  refuseImpossible(request, method, pawns, caster);
  const mastery = isSpontaneous(method) ? 0 : (request.mastery ?? spell.known?.mastery ?? 0);
  const score = castingScore(request, method, caster);
  const die = dieFor(request, method, mastery, caster);
  return {
    check: {
      die: die === 'safe' ? 'stress' : die,
      parts: [...score, ...totalBonuses(request, method, caster)],
      botchDice: die === 'stress' ? magicBotchDice(caster, { botch, pawns, fast, mastery }) : [],
      ...(spell.level !== undefined && { ease: spell.level }),
    },
    detail: { ...detailOf(request, method, mastery, caster), scoreParts: score.length, pawns },
  };
}
