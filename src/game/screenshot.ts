import { download } from './download';

/** In local time, as on the player's clock, and sorting in the order they were taken. */
function nameAt(now: Date): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return `subhunt-${local.toISOString().slice(0, 19).replace(/[T:]/g, '-')}.png`;
}

function flatten(stage: HTMLElement): HTMLCanvasElement {
  const whole = stage.getBoundingClientRect();
  const picture = document.createElement('canvas');
  picture.width = Math.round(whole.width * devicePixelRatio);
  picture.height = Math.round(whole.height * devicePixelRatio);
  const context = picture.getContext('2d', { alpha: false });
  context?.scale(devicePixelRatio, devicePixelRatio);
  for (const layer of stage.querySelectorAll<HTMLCanvasElement>('canvas:not([hidden])')) {
    const { x, y, width, height } = layer.getBoundingClientRect();
    context?.drawImage(layer, x - whole.x, y - whole.y, width, height);
  }
  return picture;
}

/** Hands the player a PNG of all the stage's canvases. Gives its name, or null if the browser made none. */
export async function saveScreenshot(stage: HTMLElement): Promise<string | null> {
  const name = nameAt(new Date());
  const png = await new Promise<Blob | null>((resolve) => flatten(stage).toBlob(resolve));
  if (png) {
    download(name, png, png.type);
  }
  return png && name;
}
