import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Row } from '../../../game/alligator/classroom/comparison/rows';
import { schemeSchema } from '../../../game/alligator/plan/plan';
import { packSquadron } from '../../../game/alligator/plan/squadron';
import { Action } from '../../parts/Action';
import { Toggle } from '../../parts/fields';
import { Popup } from '../../parts/Popup';
import { useTeamName } from './useTeamName';

interface Props {
  linkToSail: (packedSquadron: string) => string;
  others: Row[];
  /** How many boats the mission's own squadron has. So many are chosen at first. */
  usual: number;
  onClose: () => void;
}

export function Squadron({ linkToSail, others, usual, onClose }: Props) {
  const { t } = useTranslation(['classroom', 'ui']);
  const nameOf = useTeamName();
  const [chosen, choose] = useState(others.slice(0, usual).map(({ number }) => number));
  const schemes = others
    .filter(({ number }) => chosen.includes(number))
    .map(({ plan }) => schemeSchema.parse(plan));
  return (
    <Popup title={t('squadron.title')} onClose={onClose}>
      <p>{t(others.length > 0 ? 'squadron.text' : 'squadron.none')}</p>
      {others.map((row) => (
        <Toggle
          key={row.number}
          label={`${row.number} · ${nameOf(row)}`}
          isOn={chosen.includes(row.number)}
          onChange={(isOn) =>
            choose(
              isOn ? [...chosen, row.number] : chosen.filter((number) => number !== row.number),
            )
          }
        />
      ))}
      <div className="row">
        {schemes.length > 0 && (
          <Action href={linkToSail(packSquadron(schemes))}>
            {t('squadron.sail', { count: schemes.length })}
          </Action>
        )}
        <Action onPress={onClose}>{t('ui:cancel')}</Action>
      </div>
    </Popup>
  );
}
