import { Forbidden } from '../../forbidden.js';
import type { Judgement } from '../../judgement.js';
import type { Obstacle } from '../lab/project.js';

/** Why a plan comes to nothing. `name` is of whoever lacks something. */
export type BoardReason =
  /** The other party has not planned their side of it. They still may. */
  | { why: 'awaits'; whom: 'students' | 'teacher' | 'magus' }
  | { why: 'gone'; what: 'book' | 'character' }
  | { why: 'obstacle'; obstacle: Obstacle; unjudged?: readonly Judgement[] }
  | { why: 'no Arts'; name: string }
  | { why: 'away too long'; most: number }
  | { why: 'different Arts'; arts: readonly string[] }
  | { why: 'no Magic aura' }
  | { why: 'Unnatural Magic'; name: string }
  | { why: 'no age'; name: string }
  | { why: 'no item'; item: string }
  | { why: 'already open'; item: string }
  | { why: 'item full'; item: string; pawns: number; room: number }
  | { why: 'one talisman'; item: string }
  | { why: 'too many students'; most: number; specialty?: string | undefined }
  | { why: 'too many helpers'; most: number }
  | { why: 'no Gift'; name: string }
  | { why: 'needs Ability'; name: string; ability: string; score: number; specialty?: string | undefined }
  | { why: 'Arts already open'; name: string }
  | { why: 'spell unknown'; name: string; spell: string }
  | { why: 'too many levels'; levels: number; most: number; of: 'teaching' | 'learning' | 'writing' | 'copying' }
  | { why: 'too many tractatus'; subject: string; most: number }
  | { why: 'too many copies' }
  | { why: 'shorthand' }
  | { why: 'no shorthand' };

export class BoardForbidden extends Forbidden<BoardReason> {}

export function forbid(reason: BoardReason): never {
  throw new BoardForbidden(reason);
}
