// A binary arithmetic coder. A bit costs less the more often its context has had that bit before.
// Links depend on every step of it: a change needs a new version of their format.
import { InputError } from '../../../core/inputError';

const TOP = 0xffffffff;
const WINDOW_BYTES = 4;
/** How often each bit counts as seen in a context that is new. */
const PRIOR_COUNT = 0.4;

/** The range of 32-bit numbers that the bits so far leave open. Its top byte is let go once it is certain. */
export abstract class BitCoder {
  protected low = 0;
  #high = TOP;
  readonly #ones: Uint32Array;
  readonly #seen: Uint32Array;

  constructor(contextCount: number) {
    this.#ones = new Uint32Array(contextCount);
    this.#seen = new Uint32Array(contextCount);
  }

  /** Numbers up to `split` stand for a set bit. */
  protected abstract choose(split: number, offered: boolean): boolean;
  protected abstract pass(certainByte: number): void;

  /** A writer takes the bit that is offered, and a reader gives its own, so one walk serves both. */
  code(context: number, offered: boolean): boolean {
    const chance = (this.#ones[context] + PRIOR_COUNT) / (this.#seen[context] + 2 * PRIOR_COUNT);
    const split = this.low + Math.floor((this.#high - this.low) * chance);
    const isSet = this.choose(split, offered);
    this.#seen[context]++;
    if (isSet) {
      this.#ones[context]++;
      this.#high = split;
    } else {
      this.low = split + 1;
    }
    while (this.low >>> 24 === this.#high >>> 24) {
      this.pass(this.low >>> 24);
      this.low = shifted(this.low, 0);
      this.#high = shifted(this.#high, 0xff);
    }
    return isSet;
  }
}

function shifted(window: number, nextByte: number): number {
  return ((window << 8) | nextByte) >>> 0;
}

export class BitWriter extends BitCoder {
  readonly #bytes: number[] = [];

  protected choose(_split: number, offered: boolean): boolean {
    return offered;
  }

  protected pass(certainByte: number): void {
    this.#bytes.push(certainByte);
  }

  finish(): Uint8Array {
    const rest = [24, 16, 8, 0].map((shift) => (this.low >>> shift) & 0xff);
    return Uint8Array.from([...this.#bytes, ...rest]);
  }
}

export class BitReader extends BitCoder {
  readonly #bytes: Uint8Array;
  #offset = 0;
  #window = 0;

  constructor(contextCount: number, bytes: Uint8Array) {
    super(contextCount);
    this.#bytes = bytes;
    while (this.#offset < WINDOW_BYTES) {
      this.pass();
    }
  }

  protected choose(split: number): boolean {
    return this.#window <= split;
  }

  protected pass(): void {
    if (this.#offset >= this.#bytes.length) {
      throw new InputError('brokenLink');
    }
    this.#window = shifted(this.#window, this.#bytes[this.#offset++]);
  }
}
