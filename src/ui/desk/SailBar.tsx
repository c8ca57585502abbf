import { useState } from 'react';
import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Difficulty } from '../../game/core/difficulty';
import { pack } from '../../game/core/packed';
import { useController } from '../game';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';
import { DifficultyChoice } from './DifficultyChoice';
import { useDesk } from './state/useDesk';
import { Fixed } from './tabs/Fixed';
import { useShortcomings } from './useShortcomings';

const MOST_REASONS = 6;

export function SailBar() {
  const { t } = useTranslation(['desk', 'ui']);
  const controller = useController();
  const { plan, link, assignment } = useDesk();
  const { faults, omissions, dangers } = useShortcomings();
  const [isAsking, setAsking] = useState(false);
  const isBarred = faults.length > 0;
  const reasons = isBarred ? faults : [...omissions, ...dangers];
  const sail = (): void => {
    location.hash = LINKS.sail(link.id, {
      ...link,
      plan: pack(plan),
      assignment: assignment ? pack(assignment) : undefined,
    });
  };
  const choose = (difficulty: Difficulty): void => {
    controller.changeSettings({ difficulty });
    location.replace(LINKS.desk(link.id, { ...link, difficulty }));
  };
  const label = t('ui:difficulty.label');
  const close = (): void => setAsking(false);
  return (
    <div className="sail-bar">
      {assignment ? (
        <Fixed label={label} text={t(`ui:difficulty.${link.difficulty}`)} by="teacher" />
      ) : (
        <DifficultyChoice value={link.difficulty} onChange={choose} />
      )}
      <Button
        className={reasons.length > 0 ? 'action' : 'action main'}
        onPress={() => (reasons.length > 0 ? setAsking(true) : sail())}
      >
        {t('sail.go')}
      </Button>
      <small>{t(`difficulty.${link.difficulty}`)}</small>
      {isAsking && (
        <Popup title={t(isBarred ? 'sail.barred' : 'sail.doubtful')} onClose={close}>
          <div className="form">
            <ul className="sail-reasons">
              {reasons.slice(0, MOST_REASONS).map((reason, index) => (
                <li key={index}>{reason}</li>
              ))}
            </ul>
            <div className="row">
              <Action isMain onPress={close}>
                {t('sail.keepPlanning')}
              </Action>
              {!isBarred && <Action onPress={sail}>{t('sail.anyway')}</Action>}
            </div>
          </div>
        </Popup>
      )}
    </div>
  );
}
