import { code } from '../../src/bot/markup.js';
import { quote } from '../../src/bot/names.js';
import { ART_NAMES, ARTS, type Art, isTechnique, type SpellArts } from '../../src/rules/arts.js';
import { refuse } from '../../src/rules/refusal.js';
import { fold } from '../../src/rules/text.js';

const ART_WORD = new RegExp([...Object.values(ART_NAMES), ...ARTS].join('|'), 'gi');

/** The Arts in `MuCo(An)` or `Ignem, Vim`, in order; none if the text holds anything else. */
export function artsIn(typed: string): Art[] {
  const words = fold(typed).replace(/\band\b/g, '');
  if (words.replace(ART_WORD, '').trim()) return [];
  const found = (words.match(ART_WORD) ?? []).flatMap((word) => ARTS.filter((art) => word.startsWith(fold(art))));
  return [...new Set(found)];
}

/** `CrIg`, `Creo Ignem`, `Mu(Re)Co(An)`, or Technique + Form as a number. */
export function parseLabArts(typed: string): SpellArts | number {
  if (/^\+?\d{1,3}(?: ?\+ ?\d{1,3})?$/.test(typed))
    return typed.split('+').reduce((all, each) => all + Number(each), 0);
  const main = artsIn(typed.replace(/\([^()]*\)/g, ' '));
  const technique = main.find(isTechnique);
  const form = main.find((art) => !isTechnique(art)) as SpellArts['form'] | undefined;
  const all = artsIn(typed);
  if (!technique || !form || all.length === 0) {
    refuse(
      `${quote(typed)} is not a Technique and a Form. Give ${code('arts:CrIg')}, ${code('arts:MuCo(An)')} or their sum, ${code('arts:15')}.`,
    );
  }
  return { technique, form, requisites: all.filter((art) => art !== technique && art !== form) };
}
