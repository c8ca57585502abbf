import { useTranslation } from 'react-i18next';
import { sampleAt } from '../../game/alligator/findings';
import type { Log } from '../../game/alligator/log';
import { AIR_LIMITS, airOf, FATIGUE_LIMITS } from '../../game/alligator/model/crew';
import type { Leg } from '../../game/alligator/plan/legs';
import { useFigures } from '../desk/useFigures';
import type { Reading } from '../replay/Graph';
import type { Strip } from '../replay/Timeline';

type Sample = Log['samples'][number];

/** Room above the limit, to show by how much it was passed. */
const AIR_RANGE = 1.3 * AIR_LIMITS.foul;

/** Depth, air, fatigue and sightings over time. */
export function useStrips(log: Log, legs: readonly Leg[]): Strip[] {
  const { t } = useTranslation(['debrief', 'desk', 'replay']);
  const { feet, percent } = useFigures();
  const sailed = (valueOf: (sample: Sample) => number): Reading[] =>
    log.samples.map((sample) => [sample.seconds, valueOf(sample)]);
  const forecast = (name: 'carbonDioxide' | 'fatigue'): Reading[] => [
    [0, 0],
    ...legs.map(({ leavingSeconds, crew }): Reading => [
      leavingSeconds - legs[0].startSeconds,
      crew[name],
    ]),
  ];
  const deepest = Math.max(...log.samples.map(({ keelMetres }) => keelMetres));
  return [
    {
      name: t('strip.depth'),
      readingAt: (seconds) => feet(sampleAt(log, seconds).keelMetres),
      plot: {
        ink: 'var(--water)',
        range: [deepest, 0],
        readings: sailed(({ keelMetres }) => keelMetres),
      },
    },
    {
      name: t('strip.air'),
      readingAt: (seconds) => t(`desk:air.${airOf(sampleAt(log, seconds))}`),
      plot: {
        ink: 'var(--green)',
        range: [0, AIR_RANGE],
        limit: AIR_LIMITS.foul,
        readings: sailed(({ carbonDioxide }) => carbonDioxide),
        forecast: forecast('carbonDioxide'),
      },
    },
    {
      name: t('strip.fatigue'),
      readingAt: (seconds) => percent(sampleAt(log, seconds).fatigue),
      plot: {
        ink: 'var(--amber-lit)',
        range: [0, 1],
        limit: FATIGUE_LIMITS.spent,
        readings: sailed(({ fatigue }) => fatigue),
        forecast: forecast('fatigue'),
      },
    },
    {
      name: t('replay:seen'),
      readingAt: (seconds) => t(sampleAt(log, seconds).isSeen ? 'replay:yes' : 'replay:no'),
      plot: { ink: 'var(--seen)', range: [0, 1], readings: sailed(({ isSeen }) => Number(isSeen)) },
    },
  ];
}
