// Runs on the audio thread, so the music keeps time whatever the page is doing.
import { Sequencer } from './sequencer';
import { PROCESSOR_NAME, type TuneOptions, type TuneRequest } from './song';

// TypeScript's DOM library leaves out the globals of a worklet.
declare const sampleRate: number;
declare const currentTime: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof TuneProcessor): void;

/** A held tune plays on while the volume falls, or it would click. */
const RUN_ON_SECONDS = 0.1;

class TuneProcessor extends AudioWorkletProcessor {
  readonly #sequencer: Sequencer;
  #isStopped = false;
  #holdTime = Infinity;

  constructor({ processorOptions }: { processorOptions: TuneOptions }) {
    super();
    this.#sequencer = new Sequencer(processorOptions, sampleRate);
    this.port.onmessage = ({ data }: MessageEvent<TuneRequest>) => {
      this.#isStopped = data === 'stop';
      this.#holdTime = data === 'hold' ? currentTime + RUN_ON_SECONDS : Infinity;
    };
  }

  process(_inputs: Float32Array[][], [sides]: Float32Array[][]): boolean {
    if (this.#isStopped || this.#sequencer.isOver) {
      return false;
    }
    if (sides.length === 2 && currentTime < this.#holdTime) {
      this.#sequencer.render(sides[0], sides[1]);
    }
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, TuneProcessor);
