// A pad works the menus by doing what the keyboard would.
import { moveSideways, moveUpOrDown, sendKey } from './menuFocus';

const MENU_BUTTONS: Partial<Record<string, () => void>> = {
  Pad0: () => document.activeElement instanceof HTMLElement && document.activeElement.click(),
  Pad1: () => sendKey('Escape'),
  Pad12: () => moveUpOrDown(-1),
  Pad13: () => moveUpOrDown(1),
  Pad14: () => moveSideways(-1),
  Pad15: () => moveSideways(1),
};

export function workMenu(button: string): void {
  // Only after a key does the focus show, and a pad needs to see it.
  sendKey('Unidentified');
  MENU_BUTTONS[button]?.();
}
