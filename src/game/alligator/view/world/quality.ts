// The quality tiers, and the choice between them by the time that frames take.

export interface Size {
  width: number;
  height: number;
}

export interface Tier {
  /** The most that the buffer holds. */
  pixels: number;
  samples: number;
  /** The mirror image's width as a share of the buffer's. */
  mirrorShare: number;
  /** How many frames one mirror image may serve. */
  mirrorFrames: number;
  /** Scales the range of trees, houses and fine ground. */
  detail: number;
}

export const TIERS: readonly Tier[] = [
  { pixels: 480 * 270, samples: 0, mirrorShare: 0.4, mirrorFrames: 6, detail: 0.65 },
  { pixels: 640 * 360, samples: 0, mirrorShare: 0.4, mirrorFrames: 3, detail: 1 },
  { pixels: 960 * 540, samples: 0, mirrorShare: 0.4, mirrorFrames: 2, detail: 1.3 },
  { pixels: 1280 * 720, samples: 0, mirrorShare: 0.5, mirrorFrames: 1, detail: 1.8 },
  { pixels: 1920 * 1080, samples: 4, mirrorShare: 0.5, mirrorFrames: 1, detail: 2.6 },
  { pixels: 2880 * 1620, samples: 4, mirrorShare: 0.5, mirrorFrames: 1, detail: 3.4 },
];

const FIRST_TIER = 2;
/** The wide gap between the two keeps a machine from swinging between tiers. */
const FRAME_MILLISECONDS = { brisk: 18.5, slow: 32 };
/** The slowest frames of a trial are not counted: they built scenery, or the browser was busy. */
const TRIAL = { milliseconds: 1200, leastFrames: 5, countedShare: 0.9 };
/** A longer gap is a pause or a hidden tab, not a frame. */
const LONGEST_FRAME_MILLISECONDS = 1500;
/** After a fall, the tier above is not tried for this long. The wait grows with each fall. */
const FIRST_WAIT_MILLISECONDS = 60_000;
const WAIT_GROWTH = 4;

export class Governor {
  tier = FIRST_TIER;
  #frames: number[] = [];
  #wait = 0;
  #nextWait = FIRST_WAIT_MILLISECONDS;

  /** Takes the time from one frame to the next. */
  record(milliseconds: number): void {
    if (milliseconds > LONGEST_FRAME_MILLISECONDS) {
      return;
    }
    this.#wait -= milliseconds;
    this.#frames.push(milliseconds);
    const total = this.#frames.reduce((sum, frame) => sum + frame);
    if (total < TRIAL.milliseconds || this.#frames.length < TRIAL.leastFrames) {
      return;
    }
    const frames = this.#frames.splice(0).sort((one, other) => one - other);
    const counted = frames.slice(0, Math.floor(frames.length * TRIAL.countedShare));
    // The mean, since frames come in whole refreshes, and the median is two of them from 24 to 40 a second.
    this.#judge(counted.reduce((sum, frame) => sum + frame) / counted.length);
  }

  #judge(usual: number): void {
    if (usual > FRAME_MILLISECONDS.slow && this.tier > 0) {
      this.tier--;
      this.#wait = this.#nextWait;
      this.#nextWait *= WAIT_GROWTH;
    } else if (usual < FRAME_MILLISECONDS.brisk && this.#wait <= 0) {
      this.tier = Math.min(TIERS.length - 1, this.tier + 1);
    }
  }
}

/** The buffer for a canvas of this size in CSS pixels: never finer than the screen. */
export function bufferSize(
  { width, height, pixelRatio }: Size & { pixelRatio: number },
  tier: Tier,
): Size {
  const scale = Math.min(pixelRatio, Math.sqrt(tier.pixels / Math.max(1, width * height)));
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}
