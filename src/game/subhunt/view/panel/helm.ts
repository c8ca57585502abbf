import { createCompass } from './compass';
import type { Instrument, Setup } from './instrument';
import { createRudder } from './rudder';

/** The compass, with the rudder beneath it. */
export function createHelm(setup: Setup): Instrument {
  const members = [createCompass(setup), createRudder(setup)];
  return {
    paintFace: (context) => members.forEach(({ paintFace }) => paintFace(context)),
    parts: members.flatMap(({ parts }) => parts),
  };
}
