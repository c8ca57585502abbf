import { chance, type Random } from '../../../core/random';
import type { Band, Extent, Landscape, Ridge } from './design';
import { delta, fjords, leads, strait } from './narrowWaters';
import { archipelago, atoll, caldera, coast } from './openWaters';
import { SKETCH } from './strokes';

const LANDSCAPES = { archipelago, coast, atoll, caldera, strait, fjords, leads, delta };

export type LandscapeId = keyof typeof LANDSCAPES;

/** Sketches a landscape, turns it over either way, and scales it to the map. */
export function drawLandscape(random: Random, id: LandscapeId, { width }: Extent): Landscape {
  const { ridges, channels, islets, walls, shelf } = LANDSCAPES[id](random);
  const scale = width / SKETCH.width;
  const isMirrored = chance(random, 0.5);
  const isUpsideDown = chance(random, 0.5);
  const fitBand = (knots: Band): Band =>
    knots.map(([x, y, radius]) => [
      (isMirrored ? SKETCH.width - x : x) * scale,
      (isUpsideDown ? SKETCH.height - y : y) * scale,
      radius * scale,
    ]);
  const fitRidge = (each: Ridge): Ridge => ({ ...each, knots: fitBand(each.knots) });
  return {
    shelf,
    ridges: ridges.map(fitRidge),
    channels: channels?.map(fitBand),
    islets: islets?.map(fitRidge),
    walls: walls?.map(fitBand),
  };
}
