import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { MISSIONS, SET_IDS } from '../../game/missions';
import { drawSeed } from '../drawSeed';
import { useGame } from '../game';
import { Action } from '../parts/Action';
import { Chart } from '../parts/Chart';
import { ErrorNotice } from '../parts/ErrorNotice';
import { Popup } from '../parts/Popup';
import { useStartDraft } from './useStartDraft';

export function NewMission({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['custom', 'missions', 'ui']);
  const difficulty = useGame((state) => state.settings.difficulty);
  const { begin, failure } = useStartDraft();
  return (
    <Popup
      title={t('new.title')}
      className="wide new-mission"
      onClose={onClose}
      action={<Action onPress={onClose}>{t('ui:cancel')}</Action>}
    >
      <ErrorNotice error={failure} />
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
