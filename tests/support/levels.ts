import { encode } from 'fast-png';
import { InputError } from '../../src/game/core/inputError';
import { loadLevel } from '../../src/game/subhunt/levels/loadLevel';

export const DEEP = 0x000080;
export const SHELF = 0x0080d0;
export const BEACH = 0xe0d090;
const VERTEX = 0xffffff;
export const HILL = 0x606030;

export function paintMap(colourAt, width = 200, height = 160) {
  const data = new Uint8Array(width * height * 3);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const colour = colourAt(pixel % width, Math.floor(pixel / width));
    data.set([colour >> 16, (colour >> 8) & 0xff, colour & 0xff], pixel * 3);
  }
  return encode({ width, height, channels: 3, data });
}

/** Deep water, with a hilly island at (150..160, 20..60) and a 40 m shelf south of row 130. */
export const TEST_MAP = paintMap((x, y) => {
  if (x >= 150 && x <= 160 && y >= 20 && y <= 60) {
    return x === 150 || x === 160 ? BEACH : HILL;
  }
  if (x % 45 === 10 && y % 60 === 10) {
    return VERTEX;
  }
  return y >= 130 ? SHELF : DEEP;
});

export function loadText(text, map: Uint8Array = TEST_MAP) {
  const files = {
    'test.lvl': typeof text === 'string' ? new TextEncoder().encode(text) : text,
    'sea.png': map,
  };
  return loadLevel('test.lvl', (name) =>
    Object.hasOwn(files, name)
      ? Promise.resolve(files[name])
      : Promise.reject(new InputError('notFound')),
  );
}
