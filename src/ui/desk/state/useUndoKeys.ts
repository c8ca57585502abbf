import { useEffect } from 'react';

/** By the letter and not the position, as everywhere else on a desktop. A text field keeps its own undo. */
export function useUndoKeys(undo: () => void, redo: () => void): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const letter = event.key.toLowerCase();
      const isTyping =
        event.target instanceof Element && event.target.matches('input[type=text], textarea');
      if (
        (event.ctrlKey || event.metaKey) &&
        !event.altKey &&
        !isTyping &&
        ['y', 'z'].includes(letter)
      ) {
        event.preventDefault();
        const step = letter === 'y' || event.shiftKey ? redo : undo;
        step();
      }
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [undo, redo]);
}
