import { type Level, presentOn } from '../sim/level';

export type Summary = Record<
  'width' | 'height' | 'waterTiles' | 'ships' | 'powerups' | 'mines',
  number
>;

/** What is there at the start on hard. `subhunt check --json` prints it, so each field stays. */
export function summarise({ chart, ships, powerups, mines }: Level): Summary {
  return {
    width: chart.width,
    height: chart.height,
    waterTiles: chart.elevation.filter((metres) => metres < 0).length,
    ships: presentOn('hard', ships).length,
    powerups: presentOn('hard', powerups).length,
    mines: presentOn('hard', mines).length,
  };
}
