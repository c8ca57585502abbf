/** Pixels: x, y, width, height, then from the top left to the model's centre on the waterline. */
export type Frame = [
  x: number,
  y: number,
  width: number,
  height: number,
  anchorX: number,
  anchorY: number,
];

export interface Sheet {
  file: string;
  pixelsPerMetre: number;
  frames: Frame[];
}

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
}

/** What the page in the browser offers to the bake script. */
export interface Studio {
  names: string[];
  bake(name: string): Record<Grade, BakedSheet>;
}

declare global {
  interface Window {
    studio: Studio;
  }
}
