import { useEffect, useRef } from 'react';
import { Input, NumberField, ToggleButton } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { formatTimeOfDay, SECONDS_PER_MINUTE } from '../../../game/alligator/chart/clock';
import { MAX_VOTES } from '../../../game/alligator/classroom/comparison/comparison';
import { failureOf } from '../../../game/alligator/classroom/comparison/failureOf';
import {
  isInDanger,
  type Row,
  warningCountOf,
  winsIn,
} from '../../../game/alligator/classroom/comparison/rows';
import { SEEDS } from '../../../game/alligator/classroom/trials/trial';
import { useFigures } from '../../desk/useFigures';
import { Icon } from '../../parts/Icon';
import { Swatch } from './Swatch';
import { useTeamName } from './useTeamName';

function Trials({ row }: { row: Row }) {
  const { t, i18n } = useTranslation('classroom');
  const { faults, trials, success, rank } = row;
  const failure = failureOf(i18n, row);
  const { percent } = useFigures();
  if (faults.length > 0) {
    return <span className="failure">{t('compare.cannotSail')}</span>;
  }
  return (
    success !== null && (
      <div className="trials">
        <span className="rank">{t('compare.rank', { rank })}</span> <span>{percent(success)}</span>{' '}
        <span>
          <span className="pips" aria-hidden>
            {SEEDS.map((seed) => (
              <i key={seed} data-outcome={trials.find((run) => run.seed === seed)?.outcome} />
            ))}
          </span>
          {failure && <span className="failure">{failure}</span>}
        </span>
      </div>
    )
  );
}

interface Props {
  row: Row;
  hasVoyages: boolean;
  isHighlighted: boolean;
  onHighlight: (isOn: boolean) => void;
  onVote: (votes: number) => void;
}

export function PlanRow({ row, hasVoyages, isHighlighted, onHighlight, onVote }: Props) {
  const { t } = useTranslation(['classroom', 'desk']);
  const { miles, percent } = useFigures();
  const team = useTeamName()(row);
  const { number, plan, voyages } = row;
  const element = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (isHighlighted) {
      element.current?.scrollIntoView({ block: 'nearest' });
    }
  }, [isHighlighted]);
  const hasDanger = isInDanger(row);
  return (
    <tr ref={element} data-is-highlighted={isHighlighted}>
      <td>
        <Swatch number={number} />
        <span className="unseen">{number}</span>
      </td>
      <th scope="row">
        <ToggleButton className="bare-button" isSelected={isHighlighted} onChange={onHighlight}>
          {team}
        </ToggleButton>
        {row.departures.length > 0 && <span className="failure">{t('compare.departs')}</span>}
      </th>
      <td>{formatTimeOfDay(plan.startMinutes * SECONDS_PER_MINUTE)}</td>
      <td>{miles(row.metres)}</td>
      <td>{t('desk:unit.minutes', { minutes: Math.round(row.seconds / SECONDS_PER_MINUTE) })}</td>
      <td className={hasDanger ? 'danger' : undefined}>
        {warningCountOf(row)} {hasDanger && <Icon name="warning" />}
        {hasDanger && <span className="unseen">{t('compare.hasDanger')}</span>}
      </td>
      <td>
        <NumberField
          aria-label={t('compare.votesFor', { team })}
          minValue={0}
          maxValue={MAX_VOTES}
          step={1}
          isWheelDisabled
          value={row.votes}
          onChange={(votes) => onVote(Number.isNaN(votes) ? 0 : votes)}
        >
          <Input onFocus={({ target }) => target.select()} />
        </NumberField>
      </td>
      <td>{plan.chancePercent !== null && percent(plan.chancePercent / 100)}</td>
      <td>
        <Trials row={row} />
      </td>
      {hasVoyages && (
        <td>
          {voyages.length > 0 &&
            t('compare.wonOf', { won: winsIn(voyages).length, all: voyages.length })}
        </td>
      )}
    </tr>
  );
}
