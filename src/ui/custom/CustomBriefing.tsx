import './custom.css';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { type Opened, openCustom } from '../../game/subhunt/custom/openCustom';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Chart } from '../parts/Chart';
import { Typewriter } from '../parts/Typewriter';
import { BriefingPage } from '../screens/BriefingPage';
import { useLoad } from '../useLoad';
import { useWording } from '../useWording';
import { Unopened } from './Unopened';
import { useLevelTitle } from './useLevelTitle';

function Briefing({ draft, briefing, civilianLimit }: Opened) {
  const { t } = useTranslation(['custom', 'ui', 'missions']);
  const title = useLevelTitle(draft.source.text);
  const story = useWording()(briefing);
  return (
    <BriefingPage
      kicker={t('missions:custom')}
      title={title}
      backTo={LINKS.custom}
      action={<Action href={LINKS.editor(draft.id)}>{t('edit')}</Action>}
      chart={<Chart mission={draft.source} title={title} />}
      start={{
        name: t('ui:briefing.start'),
        link: (difficulty, seed) => LINKS.play('custom', difficulty, seed, { draft: draft.id }),
      }}
    >
      {story && <Typewriter text={story} />}
      {civilianLimit !== null && (
        <p className="cost">{t('missions:cost', { count: civilianLimit })}</p>
      )}
      <p className="kicker">{t('noMedals')}</p>
    </BriefingPage>
  );
}

/** Of a mission in this browser, or of the one that the link holds. */
export function CustomBriefing() {
  const search = useSearch();
  const query = new URLSearchParams(search);
  const load = useLoad(search, () => openCustom(query.get('draft'), query.get('level')));
  if (load.state === 'failed') {
    return <Unopened error={load.error} />;
  }
  return load.state === 'ready' && <Briefing {...load.value} />;
}
