import { etch, ETCHING, type SightFrame } from './frame';

export function drawCrosshairs({ context, camera }: SightFrame): void {
  const x = camera.width / 2;
  const y = camera.horizon;
  context.beginPath();
  for (const side of [-1, 1]) {
    context.moveTo(x, y + side * 34);
    context.lineTo(x, y + side * 150);
    context.moveTo(x + side * 130, y);
    context.lineTo(x + side * 250, y);
    for (let mark = 0; mark < 4; mark++) {
      context.moveTo(x - 5, y + side * (60 + mark * 30));
      context.lineTo(x + 5, y + side * (60 + mark * 30));
      context.moveTo(x + side * (130 + mark * 40), y - 4);
      context.lineTo(x + side * (130 + mark * 40), y + 4);
    }
  }
  context.moveTo(x, y - 9);
  context.lineTo(x, y + 9);
  etch(context, ETCHING, 1);
}
