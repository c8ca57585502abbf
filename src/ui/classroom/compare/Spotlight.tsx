import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Row } from '../../../game/alligator/classroom/comparison/rows';
import { SEEDS } from '../../../game/alligator/classroom/trials/trial';
import {
  type Assignment,
  CONDITIONS,
  underAssignment,
} from '../../../game/alligator/plan/assignment';
import type { Theatre } from '../../../game/alligator/raids/theatre';
import type { Difficulty } from '../../../game/core/difficulty';
import { pack } from '../../../game/core/packed';
import { describeError } from '../../../locales/describeError';
import { useWarningName } from '../../desk/legs/Warnings';
import { useFigures } from '../../desk/useFigures';
import { LINKS } from '../../links';
import { Action } from '../../parts/Action';
import { Question } from '../../parts/Question';
import { linkToPrint } from '../print/linkToPrint';
import { useConditions } from '../useConditions';
import { Squadron } from './Squadron';
import { Swatch } from './Swatch';
import { useTeamName } from './useTeamName';

interface Props {
  theatre: Theatre;
  row: Row;
  rows: Row[];
  assignment: Assignment;
  difficulty: Difficulty;
  onRemove: () => void;
}

/** The plan that the class is talking about. */
export function Spotlight({ theatre, row, rows, assignment, difficulty, onRemove }: Props) {
  const { t, i18n } = useTranslation('classroom');
  const [dialog, setDialog] = useState<'squadron' | 'remove' | null>(null);
  const { duration } = useFigures();
  const nameOf = useWarningName();
  const { plan, faults, omissions, warnings, departures, voyages } = row;
  const team = useTeamName()(row);
  const describe = useConditions();
  const conditions = describe(plan);
  const assigned = describe(underAssignment(plan, assignment));
  const linkToSail = (squadron?: string): string =>
    LINKS.sail(plan.mission, { difficulty, seed: SEEDS[0], plan: pack(plan), squadron });
  const canSail = faults.length === 0;
  const doubts = [
    ...(omissions.targets > 0 ? [t('omission.targets')] : []),
    ...(omissions.marks.length > 0 ? [t('omission.marks')] : []),
    ...(omissions.isStranded ? [t('omission.home')] : []),
    ...new Set(warnings.map(nameOf)),
  ];
  const close = (): void => setDialog(null);
  return (
    <section className="spotlight" aria-label={team}>
      <div className="row">
        <h2>
          <Swatch number={row.number} /> {team}
        </h2>
        {canSail && <Action href={linkToSail()}>{t('spotlight.sail')}</Action>}
        {canSail && theatre.raid.squadron && (
          <Action onPress={() => setDialog('squadron')}>{t('squadron.title')}</Action>
        )}
        <Action href={linkToPrint(plan)}>{t('print.title')}</Action>
        <Action onPress={() => setDialog('remove')}>{t('remove.answer')}</Action>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys have to scroll it */}
      <div className="words" tabIndex={0}>
        {faults.map((fault, index) => (
          <p key={index} className="failure">
            {t('spotlight.cannotSail', { cause: describeError(i18n, fault) })}
          </p>
        ))}
        <blockquote>{plan.rationale || t('spotlight.noRationale')}</blockquote>
        <ul>
          {CONDITIONS.map((id) => (
            <li key={id}>{t('assign.given', conditions[id])}</li>
          ))}
        </ul>
        {departures.length > 0 && (
          <p className="doubts">
            {t('spotlight.departures', {
              list: departures.map((id) => t('assign.given', assigned[id])).join(' · '),
            })}
          </p>
        )}
        {doubts.length > 0 && (
          <p className="doubts">{t('spotlight.doubts', { list: doubts.join(' · ') })}</p>
        )}
        {voyages.map(({ sailor, cause, seconds, difficulty: sailedOn }, index) => (
          <p key={index}>
            {t('spotlight.voyage', {
              sailor: sailor || t('spotlight.somebody'),
              cause: t(`cause.${cause}`),
              time: duration(seconds),
              difficulty: t(`difficulty.${sailedOn}`, { ns: 'ui' }),
            })}
          </p>
        ))}
      </div>
      {dialog === 'squadron' && (
        <Squadron
          linkToSail={linkToSail}
          others={rows.filter((other) => other !== row && other.faults.length === 0)}
          usual={theatre.raid.squadron?.length ?? 0}
          onClose={close}
        />
      )}
      {dialog === 'remove' && (
        <Question
          title={t('remove.title')}
          lines={[t('remove.text', { team })]}
          answer={t('remove.answer')}
          onAnswer={onRemove}
          onClose={close}
        />
      )}
    </section>
  );
}
