import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { BOAT_FROM_THE_SIDE } from '../../game/subhunt/manual/pictures';

/** From the side, bow to the left, with the waterline at 0. */
const HULL = 'M-70-13L-20-9H66L63 9H-54Z';
const UPPERWORKS =
  'M-46-11V-17H-58V-19H-46V-20H-36V-10ZM-28-9V-22H-22V-30H-13V-46H-11V-30H-6V-18H4L6-29H15V-18H30V-9ZM40-9V-17H50V-15H60V-13H50V-9Z';
const CHARGES = ['translate(446 86) rotate(20)', 'translate(432 122) rotate(-35)'];

export function DepthDiagram() {
  const { t } = useTranslation('help');
  const title = useId();
  const water = useId();
  return (
    <svg className="manual-frame manual-diagram" viewBox="0 0 480 210" aria-labelledby={title}>
      <title id={title}>{t('stealth.diagram')}</title>
      <linearGradient id={water} x2="0" y2="1">
        <stop offset="0" stopColor="#1d6079" />
        <stop offset="1" stopColor="#06141d" />
      </linearGradient>
      <path className="sky" d="M0 0H480V58H0Z" />
      <path fill={`url(#${water})`} d="M0 58H480V210H0Z" />
      <path className="floor" d="M0 188Q50 176 110 196T260 200 380 198 480 184V210H0Z" />
      <path className="beam" d="M352 30L60 44V58H300Z" />
      <g transform="translate(374 58)">
        <path className="ship" d={HULL} />
        <path className="ship" d={UPPERWORKS} />
      </g>
      <path className="mast" d="M88 66V49H94" />
      <path className="boat seen" d={BOAT_FROM_THE_SIDE} transform="translate(72 81) scale(2.2)" />
      <path className="track" d="M122 86C170 92 150 152 196 156M188 149L196 156 187 161" />
      <path className="boat" d={BOAT_FROM_THE_SIDE} transform="translate(252 156) scale(2.2)" />
      <g className="mine" transform="translate(226 62)">
        <path d="M-10 0H10M0-10V10M-7-7L7 7M7-7L-7 7" />
        <circle r="6.5" />
      </g>
      {CHARGES.map((transform) => (
        <path key={transform} className="ship" d="M-6-4H6V4H-6Z" transform={transform} />
      ))}
      <g className="blast" transform="translate(416 160)">
        <circle r="9" />
        <circle r="17" />
        <circle r="26" />
      </g>
    </svg>
  );
}
