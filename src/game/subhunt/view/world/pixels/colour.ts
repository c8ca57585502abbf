/** Red, green and blue from 0 to 255; sums may go higher until they are packed. */
export type Rgb = readonly [number, number, number];

export function rgb(hex: number): Rgb {
  return [hex >> 16, (hex >> 8) & 0xff, hex & 0xff];
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
}

export function addLight(base: Rgb, light: Rgb, amount: number): Rgb {
  return [base[0] + light[0] * amount, base[1] + light[1] * amount, base[2] + light[2] * amount];
}

export function css([red, green, blue]: Rgb, alpha = 1): string {
  return `rgb(${red} ${green} ${blue} / ${alpha})`;
}

/** One opaque pixel of an `ImageData`, as a 32-bit word. */
export function pack(red: number, green: number, blue: number): number {
  return (
    0xff000000 |
    ((blue > 255 ? 255 : blue) << 16) |
    ((green > 255 ? 255 : green) << 8) |
    (red > 255 ? 255 : red)
  );
}

/** Mixes two packed pixels, two channels at a time. `share` runs from 0 to 256. */
export function blend(from: number, to: number, share: number): number {
  const keep = 256 - share;
  const redBlue = (Math.imul(from & 0xff00ff, keep) + Math.imul(to & 0xff00ff, share)) >>> 8;
  const green = (Math.imul(from & 0xff00, keep) + Math.imul(to & 0xff00, share)) >>> 8;
  return 0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00);
}

export function average(one: number, other: number): number {
  return ((one & other) + (((one ^ other) >>> 1) & 0x7f7f7f7f)) | 0;
}

export function dimmed([red, green, blue]: Rgb, share: number): Rgb {
  return [red * share, green * share, blue * share];
}

/** Multiplies each channel by the filter's, where 1 changes nothing. */
export function filtered(colour: Rgb, filter: Rgb): Rgb {
  return [colour[0] * filter[0], colour[1] * filter[1], colour[2] * filter[2]];
}

/** The colour at a share of the way along evenly spaced stops. */
export function along(stops: readonly Rgb[], share: number): Rgb {
  const place = Math.min(1, Math.max(0, share)) * (stops.length - 1);
  const stop = Math.min(stops.length - 2, Math.floor(place));
  return mix(stops[stop], stops[stop + 1], place - stop);
}

/** Adds light to a packed pixel. A channel that overflows stays at its brightest. */
export function brighten(pixel: number, light: number): number {
  const redBlue = (pixel & 0xff00ff) + (light & 0xff00ff);
  const green = (pixel & 0xff00) + (light & 0xff00);
  const carries = (redBlue & 0x1000100) | (green & 0x10000);
  return 0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00) | (carries - (carries >> 8));
}

/** Packed steps of a light from nothing to its whole strength, for `brighten`. */
export function stepsOf(colour: Rgb, steps: number): Int32Array {
  return Int32Array.from({ length: steps }, (_, step) =>
    pack(...dimmed(colour, step / (steps - 1))),
  );
}
