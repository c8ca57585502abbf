// The moment that the chart and the game's own view hand to each other. It lasts through a reload.
import * as z from 'zod/mini';

const KEY = 'subhunt.replayAt';

const bookmarkSchema = z.object({ id: z.string(), seconds: z.number().check(z.gte(0)) });

type Bookmark = z.infer<typeof bookmarkSchema>;

/** Where the browser blocks storage, this alone carries on. */
let latest: Bookmark | null = null;

export function setBookmark(bookmark: Bookmark | null): void {
  latest = bookmark;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(bookmark));
  } catch {
    // A reload then starts the replay from its beginning.
  }
}

function stored(): Bookmark | undefined {
  try {
    return bookmarkSchema.safeParse(JSON.parse(sessionStorage.getItem(KEY) ?? 'null')).data;
  } catch {
    return undefined;
  }
}

/** In seconds; null if the bookmark is not in this replay. */
export function bookmarkIn(id: string | undefined): number | null {
  const bookmark = latest ?? stored();
  return bookmark && bookmark.id === id ? bookmark.seconds : null;
}
