import type { Box, Point } from '../core/geometry';
import type { Settings } from '../storage/settings';
import type { Axes } from './controlState';

/** Within this share of the way from the middle to the edge, the mouse does nothing. */
const SLACK = { across: 0.06, down: 0.35 };

function beyond(share: number, slack: number): number {
  return (Math.sign(share) * Math.max(0, Math.abs(share) - slack)) / (1 - slack);
}

/** In a steering mode the periscope window is a joystick. Null in finger mode, or outside the window. */
export function steerByMouse(
  mode: Settings['mouseMode'],
  window: Box,
  pointer: Point,
): Partial<Axes> | null {
  const across = (2 * (pointer.x - window.x)) / window.width - 1;
  const down = (2 * (pointer.y - window.y)) / window.height - 1;
  if (mode === 'finger' || Math.abs(across) > 1 || Math.abs(down) > 1) {
    return null;
  }
  const rudder = beyond(across, SLACK.across);
  return {
    rudder: { rudder },
    planes: { rudder, planes: beyond(down, SLACK.down) },
    throttle: { rudder, throttle: -down },
  }[mode];
}
