// Runs on the audio thread, so the music keeps time whatever the page is doing.
import { Sequencer } from './sequencer';
import { PROCESSOR_NAME, type TuneOptions } from './song';

// TypeScript's DOM library leaves out the globals of a worklet.
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof TuneProcessor): void;

class TuneProcessor extends AudioWorkletProcessor {
  private readonly sequencer: Sequencer;
  private isStopped = false;

  constructor({ processorOptions }: { processorOptions: TuneOptions }) {
    super();
    this.sequencer = new Sequencer(processorOptions, sampleRate);
    // The only message is the one to stop.
    this.port.onmessage = () => {
      this.isStopped = true;
    };
  }

  process(_inputs: Float32Array[][], [sides]: Float32Array[][]): boolean {
    if (this.isStopped || this.sequencer.isOver) {
      return false;
    }
    if (sides.length === 2) {
      this.sequencer.render(sides[0], sides[1]);
    }
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, TuneProcessor);
