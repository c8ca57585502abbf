// The panel and the gauges in words, for those who cannot see the canvas.
import { formatBearing } from '../../core/figures';
import type { Readout } from '../../store';
import { formatTimeOfDay } from '../chart/clock';
import { feetIn, knotsIn, type Words, yardsIn } from '../words';
import type { Conn } from './conn';

const percentOf = (share: number): number => Math.round(100 * share);

function worded(name: Readout['name'], words: string): Readout {
  return { name, text: 'voyage:reading.words', values: { words } };
}

export function readoutsOf({ readings, stations, compression }: Conn, words: Words): Readout[] {
  const { t } = words;
  const { heading, diver, target } = readings;
  const switches = [
    ...(readings.helmsman.isOn ? [t('reading.helmsman')] : []),
    ...(readings.isAnchored ? [t('reading.anchor')] : []),
    t(readings.isHoseOut ? 'reading.hoseOut' : 'reading.hoseIn'),
  ];
  const readouts: Readout[] = [
    worded('voyage:name.station', t(`station.${stations.current}`)),
    worded('voyage:name.heading', t('figure.degrees', { value: formatBearing(heading) })),
    {
      name: 'voyage:name.stroke',
      text: 'voyage:reading.stroke',
      values: { order: t(`notch.${readings.stroke}`), knots: knotsIn(readings.knots) },
    },
    {
      name: 'voyage:name.depth',
      text: 'voyage:reading.depth',
      values: {
        order: t(`notch.${readings.depth}`),
        feet: feetIn(readings.keelMetres),
        water: feetIn(readings.waterMetres),
      },
    },
    worded('voyage:name.next', words.next(readings)),
    worded('voyage:name.goals', words.goals(readings)),
    worded('voyage:name.lookouts', t(readings.isSeen ? 'panel.seen' : 'panel.unseen')),
    worded('voyage:name.orders', switches.join(', ')),
    {
      name: 'voyage:name.boat',
      text: 'voyage:reading.boat',
      values: {
        ballast: percentOf(readings.ballast),
        flood: percentOf(readings.flood),
        charges: readings.chargesLeft,
        yards: yardsIn(readings.doubtMetres),
      },
    },
    {
      name: 'voyage:name.watch',
      text: 'voyage:reading.watch',
      values: { time: formatTimeOfDay(readings.seconds), compression },
    },
  ];
  if (diver && target) {
    const way = { side: words.side(diver.heading, target.bearing), feet: feetIn(target.gapMetres) };
    readouts.push(worded('voyage:name.diver', t('diver.way', way)));
  }
  return readouts;
}
