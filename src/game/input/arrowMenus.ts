import { moveSideways, moveUpOrDown, scrollMenu, stopsIn } from './menuFocus';

const ARROWS: Partial<Record<string, { steps: number; isSideways: boolean }>> = {
  ArrowUp: { steps: -1, isSideways: false },
  ArrowDown: { steps: 1, isSideways: false },
  ArrowLeft: { steps: -1, isSideways: true },
  ArrowRight: { steps: 1, isSideways: true },
};

/** One press scrolls as far as this many frames of a pad's stick. */
const SCROLL_FRAMES = 3;

function hasOwnUse(focused: Element, isSideways: boolean): boolean {
  return (
    focused.matches(
      'input:not([type=checkbox]), textarea, select, [role=application], [role=application] *',
    ) ||
    (isSideways && focused.matches('[role=tab]'))
  );
}

function isOnlyToRead(focused: Element): boolean {
  return focused.matches('[data-content], [role=tabpanel]') && stopsIn(focused).length === 0;
}

/** The arrow keys move through menus and dialogs as a pad's cross does. Gives the function that stops listening. */
export function listenToMenuArrows(): () => void {
  // An arrow that was steering when the dialog opened goes on repeating, and means nothing here.
  let pressedInMenu: string | null = null;
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const focused = document.activeElement ?? document.body;
    if (
      !arrow ||
      event.ctrlKey ||
      event.altKey ||
      event.metaKey ||
      !document.querySelector('.menu, [role=dialog]') ||
      hasOwnUse(focused, arrow.isSideways)
    ) {
      return;
    }
    event.preventDefault();
    if (event.repeat && pressedInMenu !== event.key) {
      return;
    }
    pressedInMenu = event.key;
    if (arrow.isSideways) {
      moveSideways(arrow.steps);
      return;
    }
    // A held key stops at the end of a text, and only a new press leaves it.
    const staysInText =
      isOnlyToRead(focused) && (scrollMenu(arrow.steps * SCROLL_FRAMES) || event.repeat);
    if (!staysInText) {
      moveUpOrDown(arrow.steps);
    }
  };
  const listening = new AbortController();
  // On the document, so that the game and a key's rebinding, which listen on the window, come first.
  const options = { capture: true, signal: listening.signal };
  document.addEventListener('keydown', onKeyDown, options);
  document.addEventListener('keyup', () => (pressedInMenu = null), options);
  return () => listening.abort();
}
