import { blankLevel } from '../editor/blankLevel';
import { type LevelRequest, openLevel } from '../openLevel';
import { type Draft, drafts } from './drafts';

/** A blank sea with a title, or a copy of any level that can be played. */
export type Start = { title: string } | LevelRequest;

/** An earlier start that was never changed is taken up again, so that looking fills no list. */
export async function startDraft(start: Start): Promise<Draft> {
  return drafts.add('title' in start ? blankLevel(start.title) : (await openLevel(start)).source);
}
