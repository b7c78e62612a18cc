// Definitive Edition, Hermetic Magic: Casting Spells, Spellcasting Options and Spell Mastery. All before the die.
import { artParts, deficientArt, knownSpellParts } from '../art-total.js';
import { ART_NAMES, describeArts, magnitudeOf } from '../arts.js';
import type { Check } from '../check.js';
import { penalties } from '../condition.js';
import { auraParts } from '../realms.js';
import { refuse } from '../refusal.js';
import { hasArts, type Sheet } from '../sheet.js';
import { type Part, part, partIfAny } from '../total.js';
import { abilityFor, auraOn, type Caster, describeCaster, has, magicBotchDice, timesTaken } from './caster.js';
import { type CastingDetail, isSpontaneous, type Method } from './casting.js';
import { refuseImpossible } from './casting-limits.js';
import { type CastingRequest, GESTURES, isCeremony, masteredFor, methodOf, VOICES } from './casting-request.js';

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
  const learned = isSpontaneous(method) ? undefined : spell.known;
  const cast = {
    technique: spell.technique,
    form: spell.form,
    requisites: spell.requisites,
    focus: focus ?? spell.known?.focus ?? false,
    mastery: mastery ?? learned?.mastery ?? 0,
    bonus: learned?.bonus ?? 0,
  };
  const diedne = method === 'spontaneous' && has(caster, /^diedne magic/);
  return [
    ...knownSpellParts(sheet, cast),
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

function speedOf(sheet: Sheet): Part[] {
  return [
    part('Qik', sheet.characteristics.Qik ?? 0),
    part('Finesse', abilityFor(sheet, 'Finesse', ['speed', 'fast'])),
  ];
}

function penetrationAbility({ spell, penetration }: CastingRequest, mastery: number, { sheet }: Caster): number {
  const ability = penetration ?? abilityFor(sheet, 'Penetration', [ART_NAMES[spell.technique], ART_NAMES[spell.form]]);
  return ability + (masteredFor(spell, /^penetration/) ? mastery : 0);
}

function pawnsFor({ spell, vis = 0 }: CastingRequest, method: Method, caster: Caster): number {
  if (method !== 'ritual') return vis;
  return vis + Math.ceil(magnitudeOf(spell.level ?? 0) / (has(caster, /^mercurian magic/) ? 2 : 1));
}

export function prepareCasting(request: CastingRequest, caster: Caster): { check: Check; detail: CastingDetail } {
  const { spell, fast, botch, minutes, multiplier = 1, boost = 0 } = request;
  const { sheet } = caster;
  const method = methodOf(request, caster);
  const pawns = pawnsFor(request, method, caster);
  refuseImpossible(request, method, pawns, caster);
  const mastery = isSpontaneous(method) ? 0 : (request.mastery ?? spell.known?.mastery ?? 0);
  const score = castingScore(request, method, caster);
  const die = dieFor(request, method, mastery, caster);
  const check: Check = {
    die: die === 'safe' ? 'stress' : die,
    parts: [...score, ...totalBonuses(request, method, caster)],
    botchDice: die === 'stress' ? magicBotchDice(caster, { botch, pawns, fast, mastery }) : [],
    ease: spell.level,
  };
  const { penetrationBonus, levelsLeft } = describeCaster(
    caster,
    penetrationAbility(request, mastery, caster),
    multiplier,
  );
  const detail: CastingDetail = {
    penetrationBonus,
    levelsLeft,
    method,
    scoreParts: score.length,
    pawns,
    deficient: sheet && deficientArt(sheet, spell),
    ceremony: isCeremony(request) ? { minutes } : undefined,
    resistance: request.resistance,
    forceless: request.forceless,
    weakMagic: has(caster, /^weak magic$/) || undefined,
    mythicBlood: has(caster, /^mythic blood/) || undefined,
    fatigue: {
      burnt: boost,
      added: timesTaken(caster, /^vulnerable casting/),
      spared: timesTaken(caster, /^withstand casting/),
    },
    twilightAt: has(caster, /^twilight prone/) ? 1 : 2,
    speed: fast && sheet ? speedOf(sheet) : undefined,
  };
  return { check, detail };
}
