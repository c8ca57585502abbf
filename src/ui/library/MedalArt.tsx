import { useId } from 'react';
import type { Medal } from '../../game/library/honours';
import { DESIGNS } from './medalDesigns';

const METALS = {
  bronze: ['#f0b888', '#b06c38', '#5c3014'],
  silver: ['#ffffff', '#b4c0c8', '#4c5860'],
  gold: ['#fff4b8', '#e8b030', '#7c4c08'],
};

const BY_DIFFICULTY = { easy: METALS.bronze, medium: METALS.silver, hard: METALS.gold };

interface Star {
  points: number;
  outer: number;
  inner: number;
}

const STARS: Record<Medal['kind'], Star> = {
  mission: { points: 36, outer: 27, inner: 25.8 },
  set: { points: 8, outer: 33, inner: 22 },
  feat: { points: 12, outer: 30, inner: 23 },
};

function cornersOf({ points, outer, inner }: Star): string[] {
  return Array.from({ length: 2 * points }, (_, corner) => {
    const radius = corner % 2 === 0 ? outer : inner;
    const angle = (Math.PI * corner) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
}

function lookOf(medal: Medal) {
  switch (medal.kind) {
    case 'mission':
      return {
        ...DESIGNS[medal.mission],
        metal: BY_DIFFICULTY[medal.difficulty],
      };
    case 'set':
      return { ...DESIGNS[medal.set], metal: METALS.gold };
    case 'feat':
      return { ...DESIGNS[medal.feat], metal: METALS.silver };
  }
}

export function MedalArt({ medal }: { medal: Medal }) {
  const sheen = useId();
  const { ribbon, emblem, metal } = lookOf(medal);
  const corners = cornersOf(STARS[medal.kind]);
  const [bright, middle, dark] = metal;
  return (
    <svg className="medal-art" viewBox="-35 -72 70 107" aria-hidden="true">
      <linearGradient id={sheen} x1="0" y1="0" x2="1" y2="1">
        <stop offset="0" stopColor={bright} />
        <stop offset="0.55" stopColor={middle} />
        <stop offset="1" stopColor={dark} />
      </linearGradient>
      <path d="M-17-70h34v28l-12 11h-10l-12-11z" fill={ribbon[0]} />
      <path d="M-3-70h6v39h-6zM-14-70h2.5v33l-2.5-2.3zM14-70h-2.5v33l2.5-2.3z" fill={ribbon[1]} />
      <path d="M0-70h17v28l-12 11h-5z" fill="#000" opacity="0.18" />
      <rect x="-19" y="-72" width="38" height="5" rx="1.5" fill={`url(#${sheen})`} />
      <circle cy="-29" r="4" fill="none" stroke={middle} strokeWidth="1.8" />
      <polygon points={corners.join(' ')} fill={`url(#${sheen})`} stroke={dark} />
      <path
        d={corners.map((corner) => `M0,0L${corner}`).join('')}
        stroke={dark}
        strokeWidth="0.4"
        opacity="0.55"
      />
      <circle r="20.6" fill={`url(#${sheen})`} stroke={bright} strokeWidth="0.6" />
      <circle r="18.4" fill={ribbon[0]} stroke={dark} strokeWidth="1.2" />
      <path d={emblem} fill="#000" opacity="0.5" transform="translate(0.7 1)" />
      <path d={emblem} fill={middle} transform="translate(0.3 0.4)" />
      <path d={emblem} fill={bright} />
      <path d="M-17-4a17.5 17.5 0 0 1 30-7.5q-18-3-30 7.5z" fill="#fff" opacity="0.16" />
    </svg>
  );
}
