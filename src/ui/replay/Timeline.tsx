import './timeline.css';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { Button, Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Icon } from '../parts/Icon';
import { Graph, type Plot } from './Graph';
import { type Moment, ToneMark } from './moments';
import type { Playback } from './usePlayback';

export interface Strip {
  name: string;
  /** Keep it the same object: a new one is drawn anew. */
  plot: Plot;
  readingAt: (seconds: number) => string;
}

const Marks = memo(function Marks(props: { moments: readonly Moment[]; lastSecond: number }) {
  return (
    <div className="timeline-marks">
      {props.moments.map(({ seconds, tone, text }, index) => (
        <span
          key={index}
          title={text}
          data-tone={tone}
          style={{ left: `${(100 * seconds) / props.lastSecond}%` }}
        >
          <ToneMark tone={tone} />
        </span>
      ))}
    </div>
  );
});

interface Props {
  label: string;
  playback: Playback;
  /** What an arrow key moves it by. */
  stepSeconds: number;
  moments: readonly Moment[];
  strips: readonly Strip[];
  timeOf: (seconds: number) => string;
  /** Stands beside the play button. */
  children: ReactNode;
}

/** The events and the graphs of a run, which together are the slider that picks the moment. */
export function Timeline({
  label,
  playback,
  stepSeconds,
  moments,
  strips,
  timeOf,
  children,
}: Props) {
  const { t } = useTranslation('replay');
  const input = useRef<HTMLInputElement>(null);
  const { clock, seconds, toggle, changeSpeed, goTo } = playback;
  const lastSecond = Math.max(1, Math.ceil(playback.lastSecond / stepSeconds)) * stepSeconds;
  const time = timeOf(seconds);
  useEffect(() => input.current?.setAttribute('aria-valuetext', time));
  return (
    <div className="timeline">
      <div className="timeline-readings">
        <time>{time}</time>
        <dl>
          {strips.map(({ name, plot, readingAt }) => (
            <div key={name}>
              <dt style={{ color: plot.ink }}>{name}</dt>
              <dd>{readingAt(seconds)}</dd>
            </div>
          ))}
        </dl>
      </div>
      <Slider
        aria-label={label}
        maxValue={lastSecond}
        step={stepSeconds}
        value={seconds < playback.lastSecond ? seconds : lastSecond}
        onChange={goTo}
      >
        <SliderTrack className="timeline-track">
          <Marks moments={moments} lastSecond={lastSecond} />
          {strips.map(({ name, plot }) => (
            <Graph key={name} plot={plot} lastSecond={lastSecond} />
          ))}
          <SliderThumb className="timeline-thumb" inputRef={input} />
        </SliderTrack>
      </Slider>
      <div className="timeline-buttons">
        <Button
          className="action"
          aria-label={t(clock.isRunning ? 'pause' : 'play')}
          onPress={toggle}
        >
          <Icon name={clock.isRunning ? 'pause' : 'play'} />
        </Button>
        <Button
          className="action speed"
          aria-label={t('speedName', { times: clock.speed })}
          onPress={changeSpeed}
        >
          {t('speed', { times: clock.speed })}
        </Button>
        {children}
      </div>
    </div>
  );
}
