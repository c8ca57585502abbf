import { withoutFalseCtrl } from './altGr';
import { type Bindings, controlOf } from './bindings';

/** Where the keyboard and the pointer report to. */
export interface Hands {
  bindings(): Bindings;
  /** Whether the game takes this control now. If not, the key stays the page's. */
  accepts(control: string): boolean;
  controlAt(x: number, y: number): string | null;
  press(source: string, control: string, device: 'key' | 'pointer'): void;
  release(source: string): void;
  hover(control: string | null): void;
}

/** With Ctrl, Alt or Meta a key is the browser's shortcut, unless the player has made that modifier a command. */
function isShortcut(event: KeyboardEvent, bindings: Bindings): boolean {
  const modifiers = { Control: event.ctrlKey, Alt: event.altKey, Meta: event.metaKey };
  return Object.entries(modifiers).some(
    ([name, isDown]) =>
      isDown && !controlOf(bindings, `${name}Left`) && !controlOf(bindings, `${name}Right`),
  );
}

function isForThePage({ target, code }: KeyboardEvent): boolean {
  const isTyping =
    target instanceof HTMLElement &&
    target.matches('input:is([type=search], [type=text]), textarea');
  // A button that the keyboard has reached is worked by it; one that was merely clicked is not.
  const isOnButton =
    target instanceof HTMLElement && target.matches(':is(a, button)[data-focus-visible]');
  const isBeingCaptured = document.querySelector('[data-takes-keys]') !== null;
  return isTyping || isBeingCaptured || (isOnButton && (code === 'Space' || code === 'Enter'));
}

/** Keys are known by their place, not their letter, so layouts, Shift and Caps Lock change nothing. */
export function listenToKeyboard(hands: Hands): void {
  const keys = withoutFalseCtrl<{ code: string; control?: string }>({
    down: ({ code, control }) => control && hands.press(code, control, 'key'),
    up: ({ code }) => hands.release(code),
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const { code } = event;
    const bindings = hands.bindings();
    const control = controlOf(bindings, code);
    const isOurs =
      control !== undefined &&
      hands.accepts(control) &&
      !isShortcut(event, bindings) &&
      !isForThePage(event);
    if (isOurs) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (!event.repeat) {
      keys.down({ code, control: isOurs ? control : undefined });
    }
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('keyup', ({ code }) => keys.up({ code }), { capture: true });
}

export function listenToPointer(stage: HTMLElement, hands: Hands): void {
  const controlUnder = (event: PointerEvent): string | null => {
    const { left, top } = stage.getBoundingClientRect();
    return hands.controlAt(event.clientX - left, event.clientY - top);
  };
  const onPointerDown = (event: PointerEvent): void => {
    const control = controlUnder(event);
    if (control && event.button === 0 && hands.accepts(control)) {
      hands.press(`pointer ${event.pointerId}`, control, 'pointer');
    }
  };
  const onPointerEnd = (event: PointerEvent): void => hands.release(`pointer ${event.pointerId}`);
  stage.addEventListener('pointerdown', onPointerDown);
  stage.addEventListener('pointermove', (event) => hands.hover(controlUnder(event)));
  stage.addEventListener('pointerleave', () => hands.hover(null));
  window.addEventListener('pointerup', onPointerEnd);
  window.addEventListener('pointercancel', onPointerEnd);
}
