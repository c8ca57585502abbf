// Run in the page, so each stands alone. They name the words that are cut off or lie on other words.

export function misfitsInPage(): string[] {
  const SLACK = 1.5;
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const faults = new Set<string>();
  const lines = [];
  const ancestorsOf = (element) =>
    element ? [element, ...ancestorsOf(element.parentElement)] : [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const words = node.textContent.trim().slice(0, 40);
    const parent = node.parentElement;
    const around = ancestorsOf(parent).map((element) => ({
      element,
      style: getComputedStyle(element),
      box: element.getBoundingClientRect(),
    }));
    const isForReaders = around.some(({ style }) => style.clipPath === 'inset(50%)');
    if (words === '' || isForReaders || !parent.checkVisibility({ visibilityProperty: true })) {
      continue;
    }
    // What scrolls or floats is a layer of its own: others may pass under it.
    const depth = around.findIndex(
      ({ style }) => style.overflowY === 'auto' || /fixed|sticky/.test(style.position),
    );
    const layer = around.at(depth).element;
    const frames = around
      .slice(0, depth + 1)
      .filter(({ style }) => style.borderRightWidth !== '0px' || style.overflowX !== 'visible');
    const range = document.createRange();
    range.selectNode(node);
    for (const { left, right, top, height } of range.getClientRects()) {
      const line = {
        words,
        node,
        layer,
        left,
        right,
        top: top + height / 3,
        bottom: top + (2 * height) / 3,
      };
      const isCut = frames.some(
        ({ box, style }) =>
          left < box.left - SLACK ||
          right > box.right + SLACK ||
          (style.overflowY !== 'auto' && (line.top < box.top || line.bottom > box.bottom)),
      );
      const covered = lines.find(
        (other) =>
          other.node !== node &&
          other.layer === layer &&
          Math.min(right, other.right) - Math.max(left, other.left) > SLACK &&
          Math.min(line.bottom, other.bottom) > Math.max(line.top, other.top),
      );
      if (isCut || covered) {
        faults.add(covered ? `“${words}” lies on “${covered.words}”` : `“${words}” is cut`);
      }
      lines.push(line);
    }
  }
  return [...faults];
}

/** Call it before the page loads. From then on `window.misfitsOnCanvas()` judges what was last written. */
export function watchCanvasText(): void {
  const written = new Map<HTMLCanvasElement, object[]>();
  const { prototype } = CanvasRenderingContext2D;
  const [fillText, clearRect, drawImage] = ['fillText', 'clearRect', 'drawImage'].map((name) =>
    Reflect.get(prototype, name),
  );
  const boxOf = (context, left, top, right, bottom) => {
    const [from, to] = [
      { x: left, y: top },
      { x: right, y: bottom },
    ].map((corner) => context.getTransform().transformPoint(corner));
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  };
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const wipe = ({ canvas }, box) =>
    written.set(canvas, written.get(canvas)?.filter((text) => !overlap(text, box)) ?? []);

  prototype.fillText = function (words, x, y) {
    const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = this.measureText(words);
    const top = y - this.measureText('H').actualBoundingBoxAscent;
    const text = { words, ...boxOf(this, x - left, top, x + right, y) };
    written.set(this.canvas, [...(written.get(this.canvas) ?? []), text]);
    fillText.call(this, words, x, y);
  };
  // The game clears only whole canvases.
  prototype.clearRect = function (x, y, width, height) {
    written.delete(this.canvas);
    clearRect.call(this, x, y, width, height);
  };
  // Setting its width clears one too.
  const sizing = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'width');
  Object.defineProperty(HTMLCanvasElement.prototype, 'width', {
    ...sizing,
    set(width) {
      written.delete(this);
      sizing.set.call(this, width);
    },
  });
  // The console wipes a patch by copying it from its fixed artwork, whose words then count as its own.
  prototype.drawImage = function (source, ...place) {
    if (source.width === this.canvas.width && source.height === this.canvas.height) {
      const [x, y, width = source.width, height = source.height] = place;
      const patch = boxOf(this, x, y, x + width, y + height);
      const copied = written.get(source)?.filter((text) => overlap(text, patch)) ?? [];
      written.set(this.canvas, [...wipe(this, patch).get(this.canvas), ...copied]);
    }
    drawImage.call(this, source, ...place);
  };

  window.misfitsOnCanvas = () => {
    const shown = [...document.querySelectorAll('#stage canvas:not([hidden])')];
    const texts = shown.flatMap((canvas) =>
      (written.get(canvas) ?? []).map((text) => ({ ...text, canvas })),
    );
    const faults = texts.flatMap((text, index) => {
      const covered = texts
        .slice(0, index)
        .find(
          (other) =>
            other.canvas === text.canvas && other.words !== text.words && overlap(text, other),
        );
      // The bearing tape's figures slide in from the sides.
      const isCut = !/^\d+$/.test(text.words) && (text.left < 0 || text.right > text.canvas.width);
      if (covered) {
        return [`“${text.words}” lies on “${covered.words}”`];
      }
      return isCut ? [`“${text.words}” is cut`] : [];
    });
    return { count: texts.length, faults: [...new Set(faults)] };
  };
}
