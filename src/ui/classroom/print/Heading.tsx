import { useTranslation } from 'react-i18next';
import type { Raid } from '../../../game/alligator/raids/raid';
import { raidWords } from '../../../game/alligator/raids/raidWords';
import { useSheetWords } from '../../desk/chart/useSheetWords';

/** The head of a printed page. `aside` is a team's name, or a line to write one on. */
export function Heading({ raid, kind, aside }: { raid: Raid; kind: string; aside: string }) {
  const { t, i18n } = useTranslation('classroom');
  const { title, history } = raidWords(i18n);
  const date = useSheetWords().date(raid.date);
  return (
    <div className="letterhead">
      <p>{t('print.heading', { kind, date, history: history(raid.history) })}</p>
      <h2>{title(raid.id)}</h2>
      <p className="aside">{aside}</p>
    </div>
  );
}
