import { formatTimeOfDay } from '../../chart/clock';
import type { Station } from '../../conn/stations';
import type { Context } from '../../sheet/pen';
import { inscribe } from '../brass/fittings';
import { COLOURS, downward, fillBox, shade } from '../brass/materials';
import type { CameraId } from '../world/view';
import { captain } from './captain';
import { chart } from './chart';
import { compass } from './compass';
import { diver } from './diver';
import { paintSigns } from './signs';
import type { StationArt, StationFrame } from './station';
import { tower } from './tower';

/** The world's camera for each station that shows it. */
export const CAMERA_OF: Partial<Record<Station, CameraId>> = {
  tower: 'tower',
  captain: 'inside',
  outside: 'outside',
  diver: 'diver',
  tow: 'tow',
  target: 'target',
};

function paintTitle(context: Context, { width, conn, words, readings }: StationFrame): void {
  const { raid } = conn.voyage.setting;
  // A night's voyage may begin after the midnight that ends the mission's date.
  const today = new Date(Date.parse(raid.date) + 1000 * readings.seconds);
  const band = { x: 0, y: 0, width, height: 150 };
  const type = { ink: COLOURS.ivory, room: width - 40, hasEdge: true };
  const occasion = words.t('label.occasion', {
    place: words.title(raid.place),
    date: words.date(today.toISOString().slice(0, 10)),
    time: formatTimeOfDay(readings.seconds),
  });
  fillBox(context, band, downward(context, band, [shade(0.6), shade(0.35), shade(0)]));
  inscribe(context, words.mission(raid.id), { x: width / 2, y: 46 }, { ...type, size: 42 });
  inscribe(context, occasion, { x: width / 2, y: 86 }, { ...type, size: 21, face: 'italic' });
}

export function createArts(): Record<Station, StationArt> {
  return {
    tow: { still: { reading: () => null, paint: paintTitle } },
    tower,
    captain: captain(),
    chart,
    compass: compass(),
    outside: { paint: paintSigns },
    diver,
    target: {},
  };
}
