import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DIFFICULTY_IDS } from '../../game/core/difficulty';
import { isOpen } from '../../game/library/honours';
import { findMission, type Mission } from '../../game/missions';
import type { Control } from '../../game/subhunt/controls';
import { CivilianCost } from '../campaign/CivilianCost';
import { useController, useGame } from '../game';
import { useKeysOf } from '../keys/keyNames';
import { useWins } from '../library/useLibrary';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Chart } from '../parts/Chart';
import { Choice } from '../parts/Choice';
import { Keys } from '../keys/Keys';
import { Page } from '../parts/Menu';
import { Typewriter } from '../parts/Typewriter';
import { BadLink } from './BadLink';

/** Few enough digits to read out to a friend. */
const SEED_COUNT = 100_000;

const FIRST_KEYS = [
  { label: 'briefing.steer', controls: ['rudderLeft', 'rudderRight'] },
  { label: 'controls:control.launch', controls: ['launch'] },
  { label: 'briefing.throttle', controls: ['faster', 'slower'] },
  { label: 'briefing.depth', controls: ['dive', 'periscopeDepth'] },
  { label: 'briefing.weapons', controls: ['dumb', 'homing', 'decoy', 'stinger', 'cruise'] },
] as const satisfies readonly { label: string; controls: readonly Control[] }[];

export function BriefingRoute({ id }: { id: string }) {
  const mission = findMission(id);
  return mission ? <Briefing mission={mission} /> : <BadLink fault="mission" found={id} />;
}

function Briefing({ mission: { id: mission, set } }: { mission: Mission }) {
  const { t } = useTranslation(['ui', 'missions', 'controls']);
  const controller = useController();
  const difficulty = useGame((state) => state.settings.difficulty);
  const keysOf = useKeysOf();
  const firstKeys = FIRST_KEYS.map(({ label, controls }) => ({
    label,
    keys: controls.flatMap((control) => keysOf(control).slice(0, 1)),
  })).filter(({ keys }) => keys.length > 0);
  const isLocked = !isOpen(mission, useWins());
  const [seed] = useState(() => Math.floor(Math.random() * SEED_COUNT));
  return (
    <Page
      kicker={t(`missions:set.${set}`)}
      title={t(`missions:${mission}.title`)}
      backTo={LINKS.missionSet(set)}
    >
      <div className="briefing">
        <Chart mission={mission} />
        <div>
          <p className="goal">{t('briefing.goal')}</p>
          <Typewriter key={mission} text={t(`missions:${mission}.briefing`)} />
          <CivilianCost key={`cost ${mission}`} mission={mission} />
          {isLocked && <p className="kicker">{t('locked')}</p>}
          <ul className="first-keys" aria-label={t('briefing.keys')}>
            {firstKeys.map(({ label, keys }) => (
              <li key={label}>
                {t(label)} <Keys names={keys} />
              </li>
            ))}
          </ul>
        </div>
      </div>
      <footer>
        {difficulty === 'easy' ? (
          <p className="chosen">{t('briefing.onEasy')}</p>
        ) : (
          <p className="chosen repeated" aria-hidden>
            {t(`difficultyHint.${difficulty}`)}
          </p>
        )}
        <Choice
          label={t('difficulty.label')}
          value={difficulty}
          options={DIFFICULTY_IDS.map((id) => ({
            id,
            name: t(`difficulty.${id}`),
            hint: t(`difficultyHint.${id}`),
          }))}
          onChange={(id) => controller.changeSettings({ difficulty: id })}
        />
        <Action isMain href={LINKS.play(mission, difficulty, seed)}>
          {t(isLocked ? 'briefing.practise' : 'briefing.start')}
        </Action>
      </footer>
    </Page>
  );
}
