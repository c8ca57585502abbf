// A pad works the menus by doing what the keyboard would.

const FOCUSABLE = 'a[href], button, input:not([type=file]), [tabindex="0"]';

function sendKey(key: string): void {
  for (const type of ['keydown', 'keyup']) {
    document.activeElement?.dispatchEvent(
      new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }),
    );
  }
}

function moveFocus(steps: number): void {
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document;
  const stops = [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.tabIndex >= 0 && element.getClientRects().length > 0,
  );
  const index = stops.findIndex((element) => element === document.activeElement);
  stops.at((index + steps) % stops.length)?.focus();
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
  Pad12: () => moveFocus(-1),
  Pad13: () => moveFocus(1),
  Pad14: () => moveSideways(-1),
  Pad15: () => moveSideways(1),
};

export function workMenu(button: string): void {
  MENU_BUTTONS[button]?.();
}
