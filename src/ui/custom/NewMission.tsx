import { useState } from 'react';
import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { MISSIONS, SET_IDS } from '../../game/missions';
import { type Start, startDraft } from '../../game/subhunt/custom/startDraft';
import { describeError } from '../../locales/describeError';
import { useGame } from '../game';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Chart } from '../parts/Chart';
import { Popup } from '../parts/Popup';
import { drawSeed } from '../drawSeed';

export function NewMission({ onClose }: { onClose: () => void }) {
  const { t, i18n } = useTranslation(['custom', 'missions', 'ui']);
  const difficulty = useGame((state) => state.settings.difficulty);
  const [failure, setFailure] = useState<unknown>(null);
  const begin = (start: Start): void =>
    void startDraft(start).then(({ id }) => location.assign(LINKS.editor(id)), setFailure);
  return (
    <Popup
      title={t('new.title')}
      className="wide new-mission"
      onClose={onClose}
      action={<Action onPress={onClose}>{t('ui:cancel')}</Action>}
    >
      {failure !== null && (
        <p role="alert" className="notice">
          {describeError(i18n, failure)}
        </p>
      )}
      <Action isMain onPress={() => begin({ title: t('new.name') })}>
        {t('new.blank')}
      </Action>
      <h3 className="kicker">{t('new.patrol')}</h3>
      <div className="row">
        {SET_IDS.map((set) => (
          <Action
            key={set}
            onPress={() => begin({ mission: 'patrol', set, difficulty, seed: drawSeed() })}
          >
            {t(`missions:set.${set}`)}
          </Action>
        ))}
      </div>
      <h3 className="kicker">{t('new.builtIn')}</h3>
      <div className="starts">
        {MISSIONS.map(({ id }) => (
          <Button
            key={id}
            className="card"
            aria-label={t(`missions:${id}.title`)}
            onPress={() => begin({ mission: id, difficulty, seed: 1 })}
          >
            <Chart mission={id} title={t(`missions:${id}.title`)} />
            <b>{t(`missions:${id}.title`)}</b>
          </Button>
        ))}
      </div>
    </Popup>
  );
}
