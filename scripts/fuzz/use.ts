// What is accepted has to be playable too.
import { sailOut } from '../../src/game/alligator/sailOut';
import type { Voyage } from '../../src/game/alligator/voyage';
import { playOut } from '../../src/game/subhunt/playOut';
import type { Run } from '../../src/game/subhunt/run';

const PLAYED_SECONDS = 4;
const SAILED_SECONDS = 25;

function checkFinite(state: object): void {
  JSON.stringify(state, (field, value: unknown) => {
    if (typeof value === 'number' && !Number.isFinite(value)) {
      throw new Error(`${field} has become ${value}`);
    }
    return value;
  });
}

export function playOn(run: Run): void {
  playOut(run, { pilot: 'auto', limitSeconds: run.result().seconds + PLAYED_SECONDS });
  checkFinite(run.state);
}

export function sailOn(voyage: Voyage): void {
  try {
    sailOut(voyage, { pilot: 'auto', limitSeconds: voyage.result().seconds + SAILED_SECONDS });
    voyage.read();
    checkFinite(voyage.state);
  } finally {
    voyage.dispose();
  }
}
