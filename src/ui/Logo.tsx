import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { onAnyInput } from './anyInput';
import { isAtTitle } from './links';
import { useInterlude } from './useInterlude';

/** As long as its animation in logo.css. */
const SHOWN_MILLISECONDS = 2400;

function Emblem() {
  const { t } = useTranslation();
  useInterlude('logo');
  return (
    <div className="logo" aria-hidden>
      <div className="ping">
        <img src="icon.svg" alt="" />
      </div>
      <b>{t('name')}</b>
      <span className="kicker">{t('afterOriginal')}</span>
    </div>
  );
}

/** Lies over the title screen when a visit begins there. The title works underneath, so no input is spent on it. */
export function Logo() {
  const [isShown, setIsShown] = useState(isAtTitle);
  useEffect(() => {
    if (!isShown) {
      return undefined;
    }
    const hide = (): void => setIsShown(false);
    const timer = setTimeout(hide, SHOWN_MILLISECONDS);
    const stopListening = onAnyInput(hide);
    window.addEventListener('hashchange', hide);
    return () => {
      clearTimeout(timer);
      stopListening();
      window.removeEventListener('hashchange', hide);
    };
  }, [isShown]);
  return isShown && <Emblem />;
}
