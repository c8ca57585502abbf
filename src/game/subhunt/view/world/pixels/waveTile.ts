import { lazyTile } from './tiles';

/** The sea's ripples. Clouds, foam and much else borrow it as their noise. */
export const waveTile = lazyTile({
  seed: 3,
  bits: 8,
  cycles: [6, 56],
  falloff: 0.3,
  waveCount: 110,
});
