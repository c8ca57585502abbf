import { memo, type ReactNode, useEffect, useRef } from 'react';
import { Button } from 'react-aria-components';
import { type Moment, ToneMark } from './moments';
import type { Playback } from './usePlayback';

interface RowProps {
  moment: Moment;
  time: string;
  standing: 'past' | 'latest' | 'toCome';
  onPick: (seconds: number) => void;
}

const Row = memo(function Row({ moment, time, standing, onPick }: RowProps) {
  const { seconds, tone, text, advice, number } = moment;
  return (
    <li data-standing={standing}>
      <Button className="bare-button" onPress={() => onPick(seconds)}>
        <time>{time}</time> {number === undefined ? <ToneMark tone={tone} /> : <b>{number}</b>}{' '}
        <span>
          {text} {advice && <small>{advice}</small>}
        </span>
      </Button>
    </li>
  );
});

interface Props {
  title: string;
  /** Stands in for an empty list. */
  nothing: string;
  moments: readonly Moment[];
  playback: Playback;
  timeOf: (seconds: number) => string;
  children?: ReactNode;
}

/** Each event leads to its moment, and the list keeps the latest in sight. */
export function EventList({ title, nothing, moments, playback, timeOf, children }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const latest = moments.findLastIndex(({ seconds }) => seconds <= playback.seconds);
  useEffect(() => {
    const element = scroller.current;
    const row = element?.querySelectorAll('li')[latest];
    // The list stays still under a hand that is using it.
    if (element && row && !element.matches(':hover, :focus-within')) {
      element.scrollTop = row.offsetTop - (element.clientHeight - row.offsetHeight) / 2;
    }
  }, [latest]);
  const standingOf = (index: number): RowProps['standing'] => {
    if (index === latest) {
      return 'latest';
    }
    return index < latest ? 'past' : 'toCome';
  };
  return (
    <section className="review-events">
      <h2 className="kicker">{title}</h2>
      <div ref={scroller}>
        {moments.length === 0 && <p>{nothing}</p>}
        <ol aria-label={title}>
          {moments.map((moment, index) => (
            <Row
              key={index}
              moment={moment}
              time={timeOf(moment.seconds)}
              standing={standingOf(index)}
              onPick={playback.goTo}
            />
          ))}
        </ol>
        {children}
      </div>
    </section>
  );
}
