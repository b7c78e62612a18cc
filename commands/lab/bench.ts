// What every laboratory command starts from: the magus, and their Lab Total for the project.
import { actor, whyNoCharacter } from '../../src/bot/characters.js';
import { code } from '../../src/bot/markup.js';
import { quote } from '../../src/bot/names.js';
import { amount, choice, flag, parsed, score, type Values } from '../../src/bot/options.js';
import { reckoningOptions } from '../../src/bot/reckoning.js';
import { present } from '../../src/bot/reply.js';
import { sumText } from '../../src/bot/rolls/wording.js';
import { auraHere, auraOption } from '../../src/bot/scene.js';
import type { Turn } from '../../src/bot/turn.js';
import { abilityOf } from '../../src/rules/abilities.js';
import type { SpellArts } from '../../src/rules/arts.js';
import { auraOn } from '../../src/rules/magic/caster.js';
import { refuse } from '../../src/rules/refusal.js';
import { labTotal, magicTheory, projectParts, specialtyFits } from '../../src/rules/seasons/lab-total.js';
import { blankSheet, hasArts } from '../../src/rules/sheet.js';
import { figure } from '../../src/rules/text.js';
import { type Part, part, partIfAny, sum } from '../../src/rules/total.js';
import type { Character } from '../../src/saga/character.js';
import { spellArts } from '../cast/spell-text.js';

function parseLabArts(typed: string): SpellArts | number {
  if (/^\+?\d{1,3}(?: ?\+ ?\d{1,3})?$/.test(typed))
    return typed.split('+').reduce((all, each) => all + Number(each), 0);
  const examples = `${code('arts:CrIg')}, ${code('arts:MuCo(An)')} or their sum, ${code('arts:15')}`;
  return spellArts(typed) ?? refuse(`${quote(typed)} is not a Technique and a Form. Give ${examples}.`);
}

// Discord allows all of /lab 8000 characters, and these are repeated in each subcommand, so they are terse.
export const labOptions = {
  arts: parsed('CrIg, MuCo(An), or Technique + Form as a number', parseLabArts),
  intelligence: score('Intelligence'),
  theory: amount('Magic Theory'),
  aura: auraOption("The aura, if not the scene's"),
  modifier: score('Anything else, such as the lab'),
  focus: flag('Your Magical Focus applies'),
  spec: flag('Your Magic Theory specialty applies'),
  similar: amount('Level of a similar spell you know'),
  assistants: score('Their Int + Magic Theory, in all'),
  ...reckoningOptions,
};
export const totalOption = amount('The Lab Total, if you know it');
export const shapeOption = amount('Shape and material bonuses, in all');
export const textOption = flag('You work from a Laboratory Text');
export const projectOptions = {
  ...labOptions,
  exposure: choice("Where the seasons' exposure goes", ['theory', 'technique', 'form', 'none']),
};
export type Given = Values<typeof projectOptions> & { total?: number; shape?: number; text?: boolean };

export interface Project {
  /** The command with its required options, for a corrected example. */
  example: string;
  /** Unless others are typed. */
  arts?: SpellArts | undefined;
  /** How a Magic Theory specialty in this work might begin. */
  uses?: readonly string[];
  enchanting?: boolean;
  extra?: readonly Part[];
}

export interface Bench {
  character: Character | undefined;
  arts: SpellArts | undefined;
  parts: Part[];
  /** Absent if neither the sheet nor the options give it. */
  theory: number | undefined;
  /** No aura was typed and the scene has none, which is rarely true of a laboratory. */
  noAura?: boolean;
}

function typedTotal(total: number, given: Given, theory: number | undefined, extra: Part[]): Part[] {
  const doubled = (['intelligence', 'aura', 'spec'] as const).find((name) => given[name] !== undefined);
  if (doubled || typeof given.arts === 'number') {
    refuse(`${code('total')} already holds ${code(doubled ?? 'arts')}. Leave one of the two out.`);
  }
  if (given.shape && theory === undefined) {
    refuse(`Shape and material are capped by Magic Theory. Add yours, such as ${code('theory:4')}.`);
  }
  return [part('', total), ...projectParts({ ...given, extra }, theory ?? 0)];
}

export function benchFor(turn: Turn, given: Given, project: Project): Bench {
  const character = actor(turn, given.character);
  const sheet = character ?? blankSheet(turn.seat.name);
  const arts = given.arts ?? project.arts;
  const named = typeof given.arts === 'object' ? given.arts : project.arts;
  const extra = [...(project.extra ?? []), ...partIfAny('modifier', given.modifier)];
  const knowsTheory = given.theory !== undefined || abilityOf(sheet, 'Magic Theory') !== undefined;
  if (given.total !== undefined) {
    const theory = knowsTheory ? magicTheory(sheet, given) : undefined;
    return { character, arts: named, parts: typedTotal(given.total, given, theory, extra), theory };
  }
  const typedOut = code(`${project.example} arts:15 intelligence:3 theory:4 aura:Magic 3`);
  if (arts === undefined) {
    const fromSheet = hasArts(sheet) ? code(`${project.example} arts:CrIg`) : typedOut;
    refuse(`Give the Arts, as in ${fromSheet}, or the Lab Total itself, as in ${code(`${project.example} total:25`)}.`);
  }
  if (typeof arts === 'object' && !hasArts(sheet)) {
    refuse(
      `${character ? `${character.name} has no Hermetic Arts` : whyNoCharacter(turn)}. Or type Technique + Form as a number: ${typedOut}.`,
    );
  }
  if (typeof arts === 'number' && given.focus) {
    refuse(
      `A Focus counts the lower Art twice, so add that Art into ${code('arts')} again, and leave ${code('focus')} out.`,
    );
  }
  const aura = auraHere(turn, given.aura);
  const specialty =
    given.spec ?? (given.theory === undefined && specialtyFits(sheet, named ?? arts, project.uses ?? []));
  const effect = auraOn({ sheet, aura, halves: turn.settings.half_aura });
  const work = { ...given, arts, aura: effect, specialty, enchanting: project.enchanting, extra };
  const theory = knowsTheory ? magicTheory(sheet, work) : undefined;
  return { character, arts: named, parts: labTotal(sheet, work), theory, noAura: !given.aura && aura.strength === 0 };
}

export function auraReminder({ noAura }: Bench): string | undefined {
  return noAura ? `No aura is counted. Add the laboratory's, such as ${code('aura:Magic 3')}.` : undefined;
}

/** `Level 20 = 15 effect + 5 for 24 uses a day`, or the figure alone if it has one part. */
export function figureLine(name: string, parts: readonly Part[]): string {
  return `${name} ${figure(sum(parts))}${parts.length > 1 ? ` = ${sumText(parts)}` : ''}`;
}

export function totalLines(bench: Bench): string[] {
  return present(figureLine('Lab Total', bench.parts), auraReminder(bench));
}
