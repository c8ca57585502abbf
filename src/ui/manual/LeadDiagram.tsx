import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { BOAT_FROM_ABOVE } from '../../game/subhunt/manual/pictures';

/** From above, bow to the right. */
const HULL = 'M-44-8H14Q36-7 48 0 36 7 14 8H-44Q-47 0-44-8Z';
const UPPERWORKS = 'M-16-4.5H8L12 0 8 4.5H-16ZM-34-3H-26V3H-34ZM20-3H27V-.7H35V.7H27V3H20Z';

export function LeadDiagram() {
  const { t } = useTranslation('help');
  const title = useId();
  return (
    <svg className="manual-frame manual-diagram" viewBox="0 0 480 190" aria-labelledby={title}>
      <title id={title}>{t('weapons.diagram')}</title>
      <path
        className="grid"
        d="M0 47H480M0 95H480M0 143H480M48 0V190M96 0V190M144 0V190M192 0V190M240 0V190M288 0V190M336 0V190M384 0V190M432 0V190"
      />
      <path className="foam" d="M104 42L14 33V61L104 52Z" />
      <path className="course" d="M204 47H322M314 41L322 47 314 53" />
      <g transform="translate(148 47)">
        <path className="ship" d={HULL} />
        <path className="upperworks" d={UPPERWORKS} />
      </g>
      <path className="ghost" d={HULL} transform="translate(380 47)" />
      <path className="sight" d="M148 60V140" />
      <path className="track" d="M180 141L368 53" />
      <path
        className="torpedo"
        d="M-12-2.5H9Q15 0 9 2.5H-12L-16 4V-4Z"
        transform="translate(280 94) rotate(-25)"
      />
      <path className="diamond" d="M380 35L389 47 380 59 371 47Z" />
      <path
        className="boat"
        d={BOAT_FROM_ABOVE}
        transform="translate(148 156) rotate(65) scale(3.2)"
      />
    </svg>
  );
}
