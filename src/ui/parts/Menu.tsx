import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useController } from '../game';
import { Action } from './Action';
import { Content, focusContent } from './Content';

interface MenuProps {
  className: string;
  backdrop?: 'sea' | 'none';
  children: ReactNode;
}

/** A screen that stands on the living sea, unless it covers it. */
export function Menu({ className, backdrop, children }: MenuProps) {
  const controller = useController();
  useEffect(() => controller.showMenu(backdrop), [controller, backdrop]);
  return <main className={`menu ${className}`}>{children}</main>;
}

interface PageProps extends Pick<MenuProps, 'backdrop'> {
  title: string;
  kicker?: string;
  backTo: string;
  width?: 'narrow' | 'medium' | 'wide';
  /** Stands beside Back. */
  action?: ReactNode;
  children: ReactNode;
}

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
  useEffect(() => {
    // A dialog or a search field that wants Esc for itself stops it before it gets here.
    const goUp = ({ code }: KeyboardEvent): void => {
      if (code === 'Escape') {
        location.hash = backTo;
      }
    };
    window.addEventListener('keydown', goUp);
    return () => window.removeEventListener('keydown', goUp);
  }, [backTo]);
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
