import { isAtTitle, LINKS } from './links';

const START_KEY = 'subhunt.kioskStart';

function isReload(): boolean {
  const [load] = performance.getEntriesByType('navigation');
  return load !== undefined && 'type' in load && load.type === 'reload';
}

/** The link that the kiosk was opened with, wherever a visitor has since reloaded it. */
export function firstLink(): string {
  const shown = isAtTitle() ? LINKS.alligator : location.hash;
  try {
    const first = (isReload() ? sessionStorage.getItem(START_KEY) : null) ?? shown;
    sessionStorage.setItem(START_KEY, first);
    return first;
  } catch {
    return shown;
  }
}

/** Addresses hold plans and names, so Back must not find them. Old browsers cannot list their history. */
async function rewindHistory(): Promise<void> {
  const entries = 'navigation' in globalThis ? navigation.entries() : [];
  const first = entries.find(({ sameDocument }) => sameDocument);
  if (first) {
    await navigation.traverseTo(first.key).finished?.catch(() => undefined);
  }
}

export async function forgetVisit(start: string): Promise<void> {
  await rewindHistory();
  history.replaceState(null, '', start);
  // A new entry drops all that lay ahead.
  history.pushState(null, '', start);
  try {
    sessionStorage.clear();
  } catch {
    // Where storage is blocked, it holds nothing to forget.
  }
  location.reload();
}
