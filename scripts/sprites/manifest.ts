import type { Frame, SheetEntry as Sheet } from '../../src/game/subhunt/view/world/sprites/sheets';

export type { Frame, Sheet };

export const GRADES = ['small', 'sharp'] as const;
export type Grade = (typeof GRADES)[number];

export type Manifest = Record<string, Record<Grade, Sheet>>;

/** Mip levels halve a sheet, so frames start on a grid and keep apart. */
export const FRAME_GRID_PIXELS = 4;
export const FRAME_GAP_PIXELS = 8;
export const LARGEST_SHEET_PIXELS = 4096;

export interface BakedSheet {
  sheet: Sheet;
  webpBase64: string;
  quality: number;
}

/** What the page in the browser offers to the bake script. */
interface Studio {
  names: string[];
  bake(name: string): Record<Grade, BakedSheet>;
  /** The one picture of the destroyer that the title screen shows. */
  bakeTitleShip(): BakedSheet;
  /** Both give a picture's bytes in base 64; `type` is its media type. */
  preview(names: string[], type: string): string;
  contactSheet(type: string): Promise<string>;
}

declare global {
  interface Window {
    studio: Studio;
  }
}
