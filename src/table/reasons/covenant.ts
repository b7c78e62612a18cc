import { code } from '../../lib/markup.js';
import { capitalise, count, listOf } from '../../lib/text.js';
import { ART_NAMES, ARTS } from '../../rules/arts.js';
import { CovenantForbidden } from '../../rules/covenant/reasons.js';
import { chapter } from './chapter.js';
import { claiming } from './specialty.js';

export const covenant = chapter(CovenantForbidden, {
  overdraft: ({ needs, arts, holders, most }) => {
    const names = arts.map((art) => ART_NAMES[art]);
    const kinds = arts.length === ARTS.length ? 'any Art' : listOf(names, 'or');
    const held = listOf(holders.map(({ name, pawns }) => `${name} has ${pawns || 'none'}`));
    const limits = most ? `, with at most ${listOf(arts.map((art) => `${most[art]} ${ART_NAMES[art]}`))}` : '';
    return `That takes ${count(needs, 'pawn')} of ${kinds}${limits}. ${capitalise(held)}. Bring in more with ${code('/vis give')} or ${code('/vis add')}.`;
  },
  'vis of no Art': `Its vis must match its Technique or Form, so name them, as in ${code('arts:CrIg')}.`,
  'library full': ({ most }) => `A library holds at most ${most} books. Make room with ${code('/library remove')}.`,
  'too many Specializations': ({ of, most }) =>
    `A laboratory specializes in at most ${most} ${of}. Drop one by setting it to 0.`,
  'not for study': `That is worked from, not studied. Use a Lab Text with ${code('/lab invent')} or ${code('/lab enchant')}.`,
  'not fluent': ({ name, language, score, needs, specialty }) =>
    `That book needs ${language} ${needs}, and ${name} has ${score}.${claiming(specialty)}`,
  illiterate: ({ name }) => `${name} cannot read: that takes a score in Artes Liberales.`,
  'no Arts': ({ name }) => `${name} has no Hermetic Arts to raise. Choose a book on an Ability.`,
  'spell unknown': ({ name, subject }) => `${name} must know the spell before studying ${subject}.`,
  'own tractatus': ({ name }) => `${name} wrote that tractatus, and can gain nothing from it. Choose another book.`,
  'already read': ({ name }) => `${name} has read that tractatus, and it serves only once. Choose another book.`,
});
