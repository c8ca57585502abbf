import type { Tone } from '../../game/replays/tone';

/** An event of either game, as the timeline and the list show it. */
export interface Moment {
  seconds: number;
  tone: Tone;
  text: string;
  advice?: string;
  /** Its number on the chart. */
  number?: number;
}

/** On a grid of 16 by 16. */
const SHAPES: Record<Tone, string> = {
  shot: 'M8 2l3.5 11L8 11l-3.5 2Z',
  miss: 'M4.5 3 8 6.5 11.5 3 13 4.5 9.5 8l3.5 3.5-1.5 1.5L8 9.5 4.5 13 3 11.5 6.5 8 3 4.5Z',
  hit: 'M8 1l2 5 5 2-5 2-2 5-2-5-5-2 5-2Z',
  kill: 'M8 0l1.5 4.3 4.2-2-2 4.2L16 8l-4.3 1.5 2 4.2-4.2-2L8 16l-1.5-4.3-4.2 2 2-4.2L0 8l4.3-1.5-2-4.2 4.2 2Z',
  seen: 'M0 8q8-10 16 0-8 10-16 0ZM5.5 8a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0Z',
  harm: 'M8 1l7.5 13.5H.5ZM7 6v4h2V6ZM7 11v2h2v-2Z',
  plain: 'M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0Z',
};

export function ToneMark({ tone }: { tone: Tone }) {
  return (
    <svg className="tone" data-tone={tone} viewBox="0 0 16 16" aria-hidden>
      <path d={SHAPES[tone]} />
    </svg>
  );
}
