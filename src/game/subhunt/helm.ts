import type { Input } from '../input/controlState';
import type { Settings } from '../storage/settings';
import type { Control } from './controls';
import { THROTTLE } from './sim/boatSpec';
import { AXIS_STEPS, type Commands, isOrder, type Order, toAxis } from './sim/commands';
import type { State } from './sim/state';

/** A finer touch shows on no button. */
const PRESSED_AXIS = AXIS_STEPS / 4;

/** -1, 0 or 1, from which of two opposed controls is held. */
export function direction(input: Input, negative: Control, positive: Control): number {
  return Number(input.held.has(positive)) - Number(input.held.has(negative));
}

/** The settings reach the rules as orders, so that a recording has them. */
function ordersFrom(settings: Settings, { launcher, damage }: State): Order[] {
  const orders: Order[] = [];
  if (settings.autoLoad !== launcher.isAutomatic) {
    orders.push(settings.autoLoad ? 'autoLoadOn' : 'autoLoadOff');
  }
  if (settings.autoRepair !== damage.isAutomatic) {
    orders.push(settings.autoRepair ? 'autoRepairOn' : 'autoRepairOff');
  }
  return orders;
}

function leverOrders(lever: number | undefined, { boat }: State): Order[] {
  const notch =
    lever === undefined ? boat.throttle : Math.round(((lever + 1) / 2) * (THROTTLE.length - 1));
  if (notch === boat.throttle) {
    return [];
  }
  return [notch > boat.throttle ? 'faster' : 'slower'];
}

export function commandsFrom(input: Input, settings: Settings, state: State): Commands {
  return {
    rudder: toAxis(direction(input, 'rudderLeft', 'rudderRight') + input.axes.rudder),
    planes: toAxis(direction(input, 'planesUp', 'planesDown') + input.axes.planes),
    periscope: toAxis(direction(input, 'periscopeLeft', 'periscopeRight') + input.axes.periscope),
    orders: [
      ...ordersFrom(settings, state),
      ...leverOrders(input.axes.throttle, state),
      ...input.pressed.filter(isOrder),
    ],
  };
}

/** The controls that a hand would be on to give these commands, so that the demo works the buttons. */
export function controlsBehind({ rudder, periscope, orders }: Commands): string[] {
  const side = (axis: number, left: Control, right: Control): Control[] =>
    Math.abs(axis) < PRESSED_AXIS ? [] : [axis < 0 ? left : right];
  return [
    ...orders,
    ...side(rudder, 'rudderLeft', 'rudderRight'),
    ...side(periscope, 'periscopeLeft', 'periscopeRight'),
  ];
}
