import './review.css';
import type { ReactNode } from 'react';

interface Props {
  /** The verdict and the figures. */
  words: ReactNode;
  /** A `.review-record` and an `EventList`, which may come later than the words. */
  children: ReactNode;
}

/** The frame of an after-action replay, on a result screen or on its own. */
export function Review({ words, children }: Props) {
  return (
    <div className="review">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may scroll, and so takes the focus */}
      <div className="review-words" tabIndex={0}>
        {words}
      </div>
      {children}
    </div>
  );
}

export function Figures({ figures }: { figures: readonly { label: string; value: ReactNode }[] }) {
  return (
    <dl className="review-figures">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt className="kicker">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
