import { clamp } from '../../game/core/maths';

/** Unlike `scrollIntoView`, it leaves the page alone, which on a phone would carry the chart off. */
export function scrollWithin(scroller: HTMLElement, row: HTMLElement): void {
  const { offsetTop, offsetHeight } = row;
  const lowest = offsetTop + offsetHeight - scroller.clientHeight;
  scroller.scrollTop = clamp(scroller.scrollTop, lowest, offsetTop);
}
