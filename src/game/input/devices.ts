import type { Box } from '../core/geometry';
import type { Settings } from '../storage/settings';
import { withoutFalseCtrl } from './altGr';
import { type Bindings, controlOf } from './bindings';
import type { Axes } from './controlState';
import { steerByMouse } from './mouseSteering';
import { connectedPads, readPads } from './pad';
import { workMenu } from './padMenus';

/** Where every device reports to. */
export interface Hands {
  settings(): Settings;
  bindings(): Bindings;
  padBindings(): Bindings;
  /** Where the world is shown, in CSS pixels. */
  window(): Box | null;
  lean(source: string, axes: Partial<Axes>): void;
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

function isBeingCaptured(): boolean {
  return document.querySelector('[data-takes-keys]') !== null;
}

function isForThePage({ target, code }: KeyboardEvent): boolean {
  const isTyping =
    target instanceof HTMLElement &&
    target.matches('input:is([type=search], [type=text]), textarea');
  // A button that the keyboard has reached is worked by it; one that was merely clicked is not.
  const isOnButton =
    target instanceof HTMLElement && target.matches(':is(a, button)[data-focus-visible]');
  return isTyping || isBeingCaptured() || (isOnButton && (code === 'Space' || code === 'Enter'));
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
  const read = (event: PointerEvent): { control: string | null; axes: Partial<Axes> | null } => {
    const { left, top } = stage.getBoundingClientRect();
    const point = { x: event.clientX - left, y: event.clientY - top };
    const box = hands.window();
    const axes =
      box && event.pointerType === 'mouse'
        ? steerByMouse(hands.settings().mouseMode, box, point)
        : null;
    const control = hands.controlAt(point.x, point.y);
    // A thumb that misses its button must not change the view.
    const isStrayTouch = event.pointerType === 'touch' && box?.width === stage.clientWidth;
    return { axes, control: axes || isStrayTouch ? null : control };
  };
  const onPointerDown = (event: PointerEvent): void => {
    const { axes, control: button } = read(event);
    const control = axes ? 'launch' : button;
    if (control && event.button === 0 && hands.accepts(control)) {
      hands.press(`pointer ${event.pointerId}`, control, 'pointer');
    }
  };
  const onPointerMove = (event: PointerEvent): void => {
    const { axes, control } = read(event);
    hands.lean('mouse', axes ?? {});
    hands.hover(control);
  };
  const onPointerLeave = (): void => {
    hands.lean('mouse', {});
    hands.hover(null);
  };
  const onPointerEnd = (event: PointerEvent): void => hands.release(`pointer ${event.pointerId}`);
  stage.addEventListener('pointerdown', onPointerDown);
  stage.addEventListener('pointermove', onPointerMove);
  stage.addEventListener('pointerleave', onPointerLeave);
  window.addEventListener('pointerup', onPointerEnd);
  window.addEventListener('pointercancel', onPointerEnd);
}

/** Gives the function to call on every frame. */
export function listenToPads(hands: Hands): () => void {
  let before: ReadonlySet<string> = new Set();
  return () => {
    const { buttons, axes } = readPads(connectedPads(), hands.settings());
    hands.lean('pad', axes);
    for (const button of before) {
      if (!buttons.has(button)) {
        hands.release(button);
      }
    }
    for (const button of [...buttons].filter((each) => !before.has(each) && !isBeingCaptured())) {
      const control = controlOf(hands.padBindings(), button);
      if (control && hands.accepts(control)) {
        hands.press(button, control, 'key');
      } else {
        workMenu(button);
      }
    }
    before = buttons;
  };
}
