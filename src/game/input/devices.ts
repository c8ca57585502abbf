import type { KeyTable } from './controlState';

/** Where the keyboard and the pointer report to. */
export interface Hands {
  keys(): KeyTable;
  /** Whether the game takes this control now. If not, the key stays the page's. */
  accepts(control: string): boolean;
  controlAt(x: number, y: number): string | null;
  press(source: string, control: string, device: 'key' | 'pointer'): void;
  release(source: string): void;
  hover(control: string | null): void;
}

function isForThePage(event: KeyboardEvent): boolean {
  const { target } = event;
  const isActivating = event.code === 'Space' || event.code === 'Enter';
  // A button that the keyboard has reached is worked by it; one that was merely clicked is not.
  const isOnButton =
    target instanceof HTMLElement && target.matches(':is(a, button)[data-focus-visible]');
  return event.ctrlKey || event.altKey || event.metaKey || (isActivating && isOnButton);
}

/** Keys are known by their place, not their letter, so layouts, Shift and Caps Lock change nothing. */
export function listenToKeyboard(hands: Hands): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const control = Object.entries(hands.keys()).find(([, codes]) =>
      codes.includes(event.code),
    )?.[0];
    if (!control || isForThePage(event) || !hands.accepts(control)) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) {
      hands.press(event.code, control, 'key');
    }
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('keyup', (event) => hands.release(event.code), { capture: true });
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
