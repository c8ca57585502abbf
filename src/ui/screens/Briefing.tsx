import { useTranslation } from 'react-i18next';
import { isOpen } from '../../game/library/honours';
import { findMission, type Mission } from '../../game/missions';
import { CivilianCost } from '../campaign/CivilianCost';
import { useWins } from '../library/useLibrary';
import { LINKS } from '../links';
import { Chart } from '../parts/Chart';
import { Typewriter } from '../parts/Typewriter';
import { BadLink } from './BadLink';
import { BriefingPage } from './BriefingPage';

export function BriefingRoute({ id }: { id: string }) {
  const mission = findMission(id);
  return mission ? <Briefing mission={mission} /> : <BadLink fault="mission" found={id} />;
}

function Briefing({ mission: { id: mission, set } }: { mission: Mission }) {
  const { t } = useTranslation(['ui', 'missions']);
  const isLocked = !isOpen(mission, useWins());
  const title = t(`missions:${mission}.title`);
  return (
    <BriefingPage
      kicker={t(`missions:set.${set}`)}
      title={title}
      backTo={LINKS.missionSet(set)}
      chart={<Chart key={mission} mission={mission} title={title} />}
      start={{
        name: t(isLocked ? 'briefing.practise' : 'briefing.start'),
        link: (difficulty, seed) => LINKS.play(mission, difficulty, seed),
      }}
    >
      <Typewriter key={mission} text={t(`missions:${mission}.briefing`)} />
      <CivilianCost key={`cost ${mission}`} mission={mission} />
      {isLocked && <p className="kicker">{t('locked')}</p>}
    </BriefingPage>
  );
}
