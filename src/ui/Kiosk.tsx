import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { onAnyInput } from './anyInput';
import { firstLink, forgetVisit } from './kioskVisit';
import { isAtTitle } from './links';

const WARNING_SECONDS = 15;

/** Starts afresh at the page's first link when a visitor has left. One that nobody has touched stays as it is. */
export function Kiosk({ idleSeconds }: { idleSeconds: number }) {
  const { t } = useTranslation();
  const [secondsLeft, setSecondsLeft] = useState<number | null>(null);
  const [start] = useState(firstLink);
  useEffect(() => {
    if (isAtTitle()) {
      location.replace(start);
    }
  }, [start]);
  useEffect(() => {
    let left = Infinity;
    const stopListening = onAnyInput(() => {
      left = idleSeconds;
      setSecondsLeft(null);
    });
    const timer = setInterval(() => {
      left--;
      setSecondsLeft(left <= WARNING_SECONDS ? left : null);
      if (left <= 0) {
        clearInterval(timer);
        void forgetVisit(start);
      }
    }, 1000);
    return () => {
      stopListening();
      clearInterval(timer);
    };
  }, [idleSeconds, start]);
  return (
    secondsLeft !== null && (
      <p className="kiosk-warning" role="timer" data-react-aria-top-layer>
        {t('kiosk', { count: secondsLeft })}
      </p>
    )
  );
}
