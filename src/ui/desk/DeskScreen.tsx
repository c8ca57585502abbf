import './desk.css';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { RAIDS } from '../../game/alligator/raids/raids';
import { raidWords } from '../../game/alligator/raids/raidWords';
import { describeError } from '../../locales/describeError';
import { useController } from '../game';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { useInterlude } from '../useInterlude';
import { Desk } from './Desk';
import type { DeskLink } from './state/deskLink';
import { useEnclosures } from './state/useEnclosures';
import { useTheatre } from './useTheatre';

export function DeskScreen({ link }: { link: DeskLink }) {
  const { t, i18n } = useTranslation(['desk', 'ui']);
  const { id, plan } = link;
  const controller = useController();
  const heading = useRef<HTMLHeadingElement>(null);
  const load = useTheatre(id);
  const enclosures = useEnclosures(link);
  const words = raidWords(i18n);
  useInterlude('desk');
  useEffect(() => controller.showMenu('none'), [controller]);
  useEffect(() => heading.current?.focus(), [id]);
  return (
    <main className="desk">
      <header>
        <div>
          <p className="kicker">{words.history(RAIDS[id].history)}</p>
          <h1 ref={heading} tabIndex={-1}>
            {words.title(id)}
          </h1>
        </div>
        <Action href={LINKS.alligator}>{t('ui:back')}</Action>
      </header>
      {load.state === 'ready' && (
        <Desk key={`${id} ${plan}`} theatre={load.value} link={link} enclosures={enclosures} />
      )}
      {load.state === 'loading' && <output className="desk-waiting">{t('loading')}</output>}
      {load.state === 'failed' && (
        <div className="desk-waiting">
          <p role="alert">{describeError(i18n, load.error)}</p>
          <Action isMain onPress={load.retry}>
            {t('ui:retry')}
          </Action>
        </div>
      )}
    </main>
  );
}
