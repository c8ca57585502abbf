// Moves the focus through a menu and scrolls it, for a pad's cross and the arrow keys.

const FOCUSABLE = 'a[href], button, input:not([type=file]), [tabindex="0"]';

const SCROLL_PIXELS_PER_FRAME = 14;

export function sendKey(key: string): void {
  for (const type of ['keydown', 'keyup']) {
    document.activeElement?.dispatchEvent(
      new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }),
    );
  }
}

export function stopsIn(scope: ParentNode): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.tabIndex >= 0 && element.getClientRects().length > 0,
  );
}

function moveFocus(steps: number, from = document.activeElement): void {
  const stops = stopsIn([...document.querySelectorAll('[role=dialog]')].at(-1) ?? document);
  // By place in the page, as the focus may be on a screen's content, which is no stop itself.
  const side = steps > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const inTurn = steps > 0 ? stops : stops.toReversed();
  const next = inTurn.find((stop) => from && from.compareDocumentPosition(stop) & side);
  (next ?? inTurn.at(0))?.focus();
}

/** In a grid, up and down keep to the column. Everywhere else they go through the stops in turn. */
export function moveUpOrDown(steps: number): void {
  const focused = document.activeElement;
  const grid = focused?.closest('[data-pad-grid]');
  if (!focused || !grid) {
    moveFocus(steps);
    return;
  }
  const from = focused.getBoundingClientRect();
  const middle = from.left + from.width / 2;
  const stops = steps > 0 ? stopsIn(grid) : stopsIn(grid).toReversed();
  const next = stops.find((stop) => {
    const { top, left, right, width } = stop.getBoundingClientRect();
    // Under a wide stop, the first of several narrow ones is next.
    const column = Math.min(middle, from.left + width / 2);
    const hasReachedColumn = steps > 0 ? right >= column : left <= middle;
    return (top - from.top) * steps > from.height / 2 && hasReachedColumn;
  });
  if (next) {
    next.focus();
  } else {
    moveFocus(steps, stops.at(-1));
  }
}

export function moveSideways(steps: number): void {
  if (document.activeElement?.matches('[type=radio], [type=range], [role=tab]')) {
    sendKey(steps < 0 ? 'ArrowLeft' : 'ArrowRight');
  } else {
    moveFocus(steps);
  }
}

/** `lean` is -1 for a stick fully up. It moves whatever has the focus in it and can scroll, and says whether anything did. */
export function scrollMenu(lean: number): boolean {
  let element =
    document.activeElement?.closest('.menu *, .veil *') ?? document.querySelector('.menu');
  for (; element; element = element.parentElement) {
    const before = element.scrollTop;
    element.scrollBy(0, lean * SCROLL_PIXELS_PER_FRAME);
    if (element.scrollTop !== before || element.matches('.menu, .veil')) {
      return element.scrollTop !== before;
    }
  }
  return false;
}
