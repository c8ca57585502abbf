// A pad works the menus by doing what the keyboard would.

const FOCUSABLE = 'a[href], button, input:not([type=file]), [tabindex="0"]';

const SCROLL_PIXELS_PER_FRAME = 14;

function sendKey(key: string): void {
  for (const type of ['keydown', 'keyup']) {
    document.activeElement?.dispatchEvent(
      new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }),
    );
  }
}

function stopsIn(scope: ParentNode): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.tabIndex >= 0 && element.getClientRects().length > 0,
  );
}

function moveFocus(steps: number, from = document.activeElement): void {
  const stops = stopsIn([...document.querySelectorAll('[role=dialog]')].at(-1) ?? document);
  const index = stops.findIndex((element) => element === from);
  stops.at((index + steps) % stops.length)?.focus();
}

/** In a grid, up and down keep to the column. Everywhere else they go through the stops in turn. */
function moveUpOrDown(steps: number): void {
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
    const { top, left, right } = stop.getBoundingClientRect();
    const hasReachedColumn = steps > 0 ? right >= middle : left <= middle;
    return (top - from.top) * steps > from.height / 2 && hasReachedColumn;
  });
  if (next) {
    next.focus();
  } else {
    moveFocus(steps, stops.at(-1));
  }
}

function moveSideways(steps: number): void {
  if (document.activeElement?.matches('[type=radio], [type=range], [role=tab]')) {
    sendKey(steps < 0 ? 'ArrowLeft' : 'ArrowRight');
  } else {
    moveFocus(steps);
  }
}

const MENU_BUTTONS: Partial<Record<string, () => void>> = {
  Pad0: () => document.activeElement instanceof HTMLElement && document.activeElement.click(),
  Pad1: () => sendKey('Escape'),
  Pad12: () => moveUpOrDown(-1),
  Pad13: () => moveUpOrDown(1),
  Pad14: () => moveSideways(-1),
  Pad15: () => moveSideways(1),
};

/** `lean` runs from -1, up, to 1. It moves whatever has the focus in it and can scroll. */
export function scrollMenu(lean: number): void {
  let element =
    document.activeElement?.closest('.menu *, .veil *') ?? document.querySelector('.menu');
  for (; element; element = element.parentElement) {
    const before = element.scrollTop;
    element.scrollBy(0, lean * SCROLL_PIXELS_PER_FRAME);
    if (element.scrollTop !== before || element.matches('.menu, .veil')) {
      return;
    }
  }
}

export function workMenu(button: string): void {
  // Only after a key does the focus show, and a pad needs to see it.
  sendKey('Unidentified');
  MENU_BUTTONS[button]?.();
}
