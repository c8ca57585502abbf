import type { ReactNode } from 'react';

/** Where the focus goes when a page opens, so that keys scroll it. Of several, the innermost takes it. */
export function Content({ children }: { children: ReactNode }) {
  return (
    <div data-content tabIndex={-1}>
      {children}
    </div>
  );
}

/** A page whose main button has taken the focus keeps it there. */
export function focusContent(page: HTMLElement | null): void {
  if (page && !page.querySelector('.action.main')) {
    [...page.querySelectorAll<HTMLElement>('[data-content]')]
      .at(-1)
      ?.focus({ preventScroll: true });
  }
}
