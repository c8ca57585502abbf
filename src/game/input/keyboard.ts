import { withoutFalseCtrl } from './altGr';
import { type Bindings, controlOf } from './bindings';
import { type Hands, isBeingCaptured } from './devices';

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
  return (
    isTyping || isBeingCaptured('keys') || (isOnButton && (code === 'Space' || code === 'Enter'))
  );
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
