import { createCounters } from './counters';
import { createDamageControl } from './damage';
import { createDepth } from './depth';
import { createHelm } from './helm';
import type { Instrument, Setup } from './instrument';
import { createLauncher } from './launcher';
import type { InstrumentName } from './layout';
import { createPeriscopeControl } from './periscopeControl';
import { createPlanes } from './planes';
import { createPressure } from './pressure';
import { createScan } from './scan';
import { createSonar } from './sonar';
import { createSpeed } from './speed';
import { createSupplies } from './supplies';
import { createSystemButtons } from './system';
import { createThrottle } from './throttle';
import { createWarnings } from './warnings';

export const INSTRUMENTS: Record<InstrumentName, (setup: Setup) => Instrument> = {
  counters: createCounters,
  warnings: createWarnings,
  supplies: createSupplies,
  pressure: createPressure,
  system: createSystemButtons,
  scan: createScan,
  sonar: createSonar,
  damage: createDamageControl,
  launcher: createLauncher,
  periscope: createPeriscopeControl,
  helm: createHelm,
  planes: createPlanes,
  depth: createDepth,
  speed: createSpeed,
  throttle: createThrottle,
};
