import { type Comfort, TEXT_SCALES } from '../../comfort';
import type { Point } from '../../core/geometry';
import type { Settings } from '../../storage/settings';
import type { Control } from '../controls';
import type { Chart } from '../sim/chart';
import type { Display, Preferences } from './display';
import { centreOf } from './paint/shapes';
import { scanViewport } from './panel/scanViewport';

const MOST_SCAN_ZOOM = 8;

/** A held pan key moves the scan by this share of its width in a tick. */
const PAN_SHARE_PER_TICK = 0.025;

export function createDisplay(): Display {
  return {
    isCalm: false,
    avoidsFlashes: false,
    hasSafeColours: false,
    namesEveryTarget: false,
    textScale: 1,
    isLooking: false,
    isMagnified: false,
    hasCrosshairs: true,
    showsTotalRepair: false,
    scanZoom: 2,
    scanCentre: null,
  };
}

export function preferencesOf(settings: Settings, comfort: Comfort): Preferences {
  return {
    ...comfort,
    hasSafeColours: settings.safeColours,
    namesEveryTarget: settings.targetNames,
    textScale: TEXT_SCALES[settings.textSize],
  };
}

/** Does what a press asks of the displays, and nothing for a control that is not theirs. */
export function adjustDisplay(display: Display, control: Control, boat: Point): void {
  switch (control) {
    case 'look':
      display.isLooking = !display.isLooking;
      break;
    case 'magnify':
      display.isMagnified = !display.isMagnified;
      break;
    case 'crosshairs':
      display.hasCrosshairs = !display.hasCrosshairs;
      break;
    case 'repairTotal':
      display.showsTotalRepair = !display.showsTotalRepair;
      break;
    case 'scanIn':
      display.scanZoom = Math.min(MOST_SCAN_ZOOM, display.scanZoom * 2);
      break;
    case 'scanOut':
      display.scanZoom = Math.max(1, display.scanZoom / 2);
      break;
    case 'scanLock':
      display.scanCentre = display.scanCentre ? null : { x: boat.x, y: boat.y };
      break;
    default:
  }
}

/** Pans for one tick. `direction` is -1, 0 or 1 on each axis; panning takes the scan off the boat. */
export function panScan(display: Display, chart: Chart, boat: Point, direction: Point): void {
  if (direction.x === 0 && direction.y === 0) {
    return;
  }
  const from = display.scanCentre ?? boat;
  const { width } = scanViewport(chart, display.scanZoom, from);
  const metres = width * PAN_SHARE_PER_TICK;
  const wished = { x: from.x + direction.x * metres, y: from.y + direction.y * metres };
  display.scanCentre = centreOf(scanViewport(chart, display.scanZoom, wished));
}
