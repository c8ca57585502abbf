import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useGame } from '../game';

const SHOWN_MILLISECONDS = 2500;

/** On a full screen the browser shows no sign of a download. */
export function ScreenshotNotice() {
  const { t } = useTranslation();
  const name = useGame((state) => state.screenshot);
  const [seen, setSeen] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(name), SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [name]);
  return (
    <div aria-live="polite">
      {name && name !== seen && <p className="notice toast">{t('mission.screenshot', { name })}</p>}
    </div>
  );
}
