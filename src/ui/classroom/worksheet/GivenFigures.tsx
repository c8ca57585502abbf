import { useTranslation } from 'react-i18next';
import { METRES_PER_MILE } from '../../../game/alligator/chart/units';
import type { Givens } from '../../../game/alligator/classroom/worksheet/exercise';
import { useFigures } from '../../desk/useFigures';
import { Facts } from '../../parts/Facts';

export function GivenFigures({ givens }: { givens: Givens }) {
  const { t } = useTranslation(['classroom', 'desk']);
  const { miles, degrees, knots } = useFigures();
  const figures = [
    [t('desk:figure.distance'), miles(givens.miles * METRES_PER_MILE)],
    [t('desk:figure.bearing'), degrees(givens.bearing)],
    [t('desk:figure.waterSpeed'), knots(givens.waterKnots)],
    [t('worksheet.set'), degrees(givens.set)],
    [t('worksheet.drift'), knots(givens.driftKnots)],
  ] as const;
  return <Facts className="givens" facts={figures} />;
}
