// The game's own art, each piece on a canvas of its own.
import type { i18n } from 'i18next';
import { contextOf, createCanvas } from '../../canvas';
import type { Box } from '../../core/geometry';
import type { WeaponId } from '../sim/weapons';
import { paintWeapon } from '../view/panel/weaponArt';

export { BOAT_FROM_ABOVE, BOAT_FROM_THE_SIDE } from '../view/panel/kit/figures';

/** In the units of the weapons' drawings. */
const WEAPON = { width: 106, height: 28, pixelsPerUnit: 4 };

/** The console takes a moment to paint, and three chapters show parts of it. */
let latest: { language: string; picture: Promise<HTMLCanvasElement> } | null = null;

async function paintConsole(strings: i18n): Promise<HTMLCanvasElement> {
  try {
    return await (await import('./consolePicture')).paintConsole(strings);
  } catch (error) {
    latest = null;
    throw error;
  }
}

export async function pictureOfConsole(
  strings: i18n,
  language: string,
  box: Box,
): Promise<HTMLCanvasElement> {
  if (latest?.language !== language) {
    latest = { language, picture: paintConsole(strings) };
  }
  const whole = await latest.picture;
  const canvas = createCanvas(box.width, box.height);
  contextOf(canvas).drawImage(whole, -Math.round(box.x), -Math.round(box.y));
  return canvas;
}

export function pictureOfWeapon(weapon: WeaponId): HTMLCanvasElement {
  const scale = WEAPON.pixelsPerUnit;
  const canvas = createCanvas(WEAPON.width * scale, WEAPON.height * scale);
  paintWeapon(contextOf(canvas), weapon, { x: canvas.width / 2, y: canvas.height / 2, scale });
  return canvas;
}
