import { useTranslation } from 'react-i18next';
import { describeFinding, type Finding } from '../../locales/tools/findings';

const MOST_SHOWN = 200;

export function FindingList({ findings }: { findings: Finding[] }) {
  const { t } = useTranslation('translating');
  const unshown = findings.length - MOST_SHOWN;
  return (
    <ul className="findings">
      {findings.slice(0, MOST_SHOWN).map((finding, index) => (
        <li key={index}>{describeFinding(t, finding)}</li>
      ))}
      {unshown > 0 && <li>{t('report.more', { count: unshown })}</li>}
    </ul>
  );
}
