// Places on the console that are no buttons, but where a click saves pressing one several times.
import { THROTTLE } from './sim/boatSpec';
import type { Order } from './sim/commands';
import { DAMAGE_CATEGORIES, type DamageCategory } from './sim/kinds';
import type { Readings } from './sim/readings';

export type Spot = `throttle ${(typeof THROTTLE)[number]['name']}` | `lamp ${DamageCategory}`;

function steps(count: number, back: Order, on: Order): Order[] {
  return Array.from({ length: Math.abs(count) }, () => (count < 0 ? back : on));
}

/** The orders that a click there stands for; none if it is no spot. */
export function ordersForSpot(spot: string, { throttle, damage }: Readings): Order[] {
  const notch = THROTTLE.findIndex(({ name }) => spot === `throttle ${name}`);
  if (notch >= 0) {
    return steps(notch - throttle, 'slower', 'faster');
  }
  const category = DAMAGE_CATEGORIES.find((each) => spot === `lamp ${each}`);
  if (!category) {
    return [];
  }
  const places = DAMAGE_CATEGORIES.indexOf(category) - DAMAGE_CATEGORIES.indexOf(damage.selected);
  const choosing = steps(places, 'repairPrevious', 'repairNext');
  const isWaiting = damage.secondsToRepair[category] > 0 && damage.repairing !== category;
  return isWaiting ? [...choosing, 'repair'] : choosing;
}
