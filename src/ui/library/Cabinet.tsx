import { useTranslation } from 'react-i18next';
import { DIFFICULTY_IDS } from '../../game/core/difficulty';
import { FEATS } from '../../game/library/formats';
import { type Medal, MEDALS, SHELVES, type Standing, standingOf } from '../../game/library/honours';
import { useGame } from '../game';
import { LINKS } from '../links';
import { Page } from '../parts/Page';
import { useMissionTitle } from '../useMissionTitle';
import { MedalCard } from './MedalCard';
import { useProfileName } from './useLibrary';

export function Cabinet() {
  const { t } = useTranslation(['library', 'ui', 'missions']);
  const library = useGame((state) => state.library);
  const nameOf = useProfileName();
  const titleOf = useMissionTitle();
  const held = (medal: Medal): { medal: Medal; standing: Standing } => ({
    medal,
    standing: standingOf(medal, library?.wins ?? [], library?.profile.id ?? ''),
  });
  const earned = MEDALS.filter((medal) => held(medal).standing !== 'unearned').length;
  return (
    <Page
      kicker={library ? nameOf(library.profile) : undefined}
      title={t('ui:medals')}
      backTo={LINKS.title}
    >
      <p>{t('medal.tally', { earned, all: MEDALS.length })}</p>
      <div className="cabinet">
        {SHELVES.map(({ set, missions }) => (
          <section key={set} className="shelf">
            <h2>{t(`missions:set.${set}`)}</h2>
            <div>
              {missions.map((mission) => (
                <div key={mission} className="trio">
                  <ul>
                    {DIFFICULTY_IDS.map((difficulty) => (
                      <MedalCard
                        key={difficulty}
                        isInRow
                        {...held({ kind: 'mission', mission, difficulty })}
                      />
                    ))}
                  </ul>
                  <b aria-hidden>{titleOf(mission)}</b>
                </div>
              ))}
              <ul>
                <MedalCard isInRow {...held({ kind: 'set', set })} />
              </ul>
            </div>
          </section>
        ))}
        <section className="shelf">
          <h2>{t('medal.commendations')}</h2>
          <ul>
            {FEATS.map((feat) => (
              <MedalCard key={feat} {...held({ kind: 'feat', feat })} />
            ))}
          </ul>
        </section>
      </div>
    </Page>
  );
}
