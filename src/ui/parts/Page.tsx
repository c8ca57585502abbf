import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useEscape } from '../useEscape';
import { Action } from './Action';
import { Content, focusContent } from './Content';
import { Menu, type MenuProps } from './Menu';

interface PageProps extends Pick<MenuProps, 'backdrop'> {
  title: string;
  kicker?: string;
  backTo: string;
  width?: 'narrow' | 'medium' | 'wide';
  /** Stands beside Back. */
  action?: ReactNode;
  children: ReactNode;
}

/** A screen on a steel plate, with its heading and the way back. */
export function Page({
  title,
  kicker,
  backTo,
  width = 'wide',
  backdrop,
  action,
  children,
}: PageProps) {
  const { t } = useTranslation();
  const plate = useRef<HTMLDivElement>(null);
  useEffect(() => focusContent(plate.current), []);
  useEscape(() => {
    location.hash = backTo;
  });
  return (
    <Menu className="page" backdrop={backdrop}>
      <div ref={plate} className={`plate ${width}`}>
        <header>
          <div>
            {kicker && <p className="kicker">{kicker}</p>}
            <h1>{title}</h1>
          </div>
          <div className="row">
            {action}
            <Action href={backTo}>{t('back')}</Action>
          </div>
        </header>
        <Content>{children}</Content>
      </div>
    </Menu>
  );
}
