// Scripts for `page.addInitScript` that make Chromium behave as some players' browsers do.

export function withoutWebGl() {
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
  HTMLCanvasElement.prototype.getContext = function (kind, settings) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, settings);
  };
}

/** As a browser that guards against fingerprinting. */
export function withNoisyReadback() {
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const getImageData = Reflect.get(prototype, 'getImageData');
    prototype.getImageData = function (...area) {
      const image = getImageData.apply(this, area);
      for (let index = 0; index < image.data.length; index += 7) {
        image.data[index] ^= 3;
      }
      return image;
    };
  }
}
