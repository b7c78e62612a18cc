import { code } from '../../lib/markup.js';

/** What follows a refusal that a specialty would lift, if there is one. */
export function claiming(specialty: string | undefined): string {
  return specialty ? ` If ${specialty} applies, use ${code('/season plan')} with ${code('spec:true')}.` : '';
}
