import { useId } from 'react';
import type { Medal } from '../../game/library/honours';

const METALS = {
  bronze: ['#f0b888', '#b06c38', '#5c3014'],
  silver: ['#ffffff', '#b4c0c8', '#4c5860'],
  gold: ['#fff4b8', '#e8b030', '#7c4c08'],
};

const BY_DIFFICULTY = { easy: METALS.bronze, medium: METALS.silver, hard: METALS.gold };

/** The ribbon's field and stripe, and the emblem, drawn round the origin within 15 units. */
const DESIGNS = {
  'covert-1': {
    ribbon: ['#3f6ca8', '#f0b890'],
    emblem: 'M-3-7h6l2.5 18h-11zM-4-11h8v3h-8zM0-15l4 3.5h-8zM6-10l8-3v6zM-6-10l-8-3v6z',
  },
  'covert-2': {
    ribbon: ['#1c7c84', '#eef2ea'],
    emblem:
      'M0-8a8 8 0 1 0 .01 0zM-1.3-14h2.6v28h-2.6zM-14-1.3h28v2.6h-28zM-10.5-8.7l1.8-1.8 19.2 19.2-1.8 1.8zM8.7-10.5l1.8 1.8-19.2 19.2-1.8-1.8z',
  },
  'covert-3': {
    ribbon: ['#8c2830', '#f0a030'],
    emblem:
      'M-15 2h30l-4 6h-23zM-6-3h12v4h-12zM-3-8h5v4h-5zM-1-14h1.5v6h-1.5zM7-1h4l4-3v1.5l-3 3.5h-5zM-7-1h-4l-4-3v1.5l3 3.5h5z',
  },
  set: {
    ribbon: ['#14243c', '#e8b030'],
    emblem:
      'M-15 3q0-4 8-4h3v-6h2v-6h4v1.5h-2.5v4.5h3.5v6h6l4 2 2-3v10l-2-3q-4 3-10 3h-10q-8 0-8-5z',
  },
  noHarm: {
    ribbon: ['#eef2ea', '#c03030'],
    emblem: 'M0-13a13 13 0 1 0 .01 0zM0-7a7 7 0 1 1-.01 0z',
  },
  unseen: { ribbon: ['#2c3440', '#8ca0b0'], emblem: 'M4-13a13 13 0 1 0 9 17a11 11 0 0 1-9-17z' },
  noMiss: {
    ribbon: ['#286838', '#eef2ea'],
    emblem:
      'M0-11a11 11 0 1 0 .01 0zM0-8a8 8 0 1 1-.01 0zM0-3.5a3.5 3.5 0 1 0 .01 0zM-1-15h2v4h-2zM-1 11h2v4h-2zM-15-1h4v2h-4zM11-1h4v2h-4z',
  },
};

function starOutline(points: number, outer: number, inner: number): string {
  return Array.from({ length: 2 * points }, (_, corner) => {
    const radius = corner % 2 === 0 ? outer : inner;
    const angle = (Math.PI * corner) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)},${(-radius * Math.cos(angle)).toFixed(1)}`;
  }).join(' ');
}

const OUTLINES = {
  mission: starOutline(36, 27, 25.8),
  set: starOutline(8, 33, 22),
  feat: starOutline(12, 30, 23),
};

function lookOf(medal: Medal) {
  switch (medal.kind) {
    case 'mission':
      return {
        ...DESIGNS[medal.mission in DESIGNS ? (medal.mission as 'covert-1') : 'set'],
        metal: BY_DIFFICULTY[medal.difficulty],
      };
    case 'set':
      return { ...DESIGNS.set, metal: METALS.gold };
    case 'feat':
      return { ...DESIGNS[medal.feat], metal: METALS.silver };
  }
}

export function MedalArt({ medal }: { medal: Medal }) {
  const sheen = useId();
  const { ribbon, emblem, metal } = lookOf(medal);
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
      <polygon points={OUTLINES[medal.kind]} fill={`url(#${sheen})`} stroke={dark} />
      <circle r="20" fill={middle} stroke={dark} strokeWidth="1.4" />
      <circle r="21.5" fill="none" stroke={bright} strokeWidth="0.7" />
      <path d={emblem} fill={bright} transform="translate(0.7 0.9)" />
      <path d={emblem} fill={dark} />
    </svg>
  );
}
