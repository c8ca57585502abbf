import './briefing.css';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Difficulty } from '../../game/core/difficulty';
import type { Control } from '../../game/subhunt/controls';
import { drawSeed } from '../drawSeed';
import { useGame } from '../game';
import { useKeysOf } from '../keys/keyNames';
import { Keys } from '../keys/Keys';
import { Action } from '../parts/Action';
import { DifficultySetting } from '../parts/DifficultySetting';
import { Page } from '../parts/Page';

const FIRST_KEYS = [
  { label: 'briefing.steer', controls: ['rudderLeft', 'rudderRight'] },
  { label: 'controls:control.launch', controls: ['launch'] },
  { label: 'briefing.throttle', controls: ['faster', 'slower'] },
  { label: 'briefing.depth', controls: ['dive', 'periscopeDepth'] },
  { label: 'briefing.weapons', controls: ['dumb', 'homing', 'decoy', 'stinger', 'cruise'] },
] as const satisfies readonly { label: string; controls: readonly Control[] }[];

interface Props {
  kicker: string;
  title: string;
  backTo: string;
  /** Stands beside Back. */
  action?: ReactNode;
  chart: ReactNode;
  start: { name: string; link: (difficulty: Difficulty, seed: number) => string };
  /** The story. */
  children: ReactNode;
}

/** What stands before any mission of Subhunt: its chart and story, the first keys, and the difficulty. */
export function BriefingPage({ chart, start, children, ...page }: Props) {
  const { t } = useTranslation(['ui', 'controls']);
  const difficulty = useGame((state) => state.settings.difficulty);
  const keysOf = useKeysOf();
  const firstKeys = FIRST_KEYS.map(({ label, controls }) => ({
    label,
    keys: controls.flatMap((control) => keysOf(control).slice(0, 1)),
  })).filter(({ keys }) => keys.length > 0);
  const [seed] = useState(drawSeed);
  return (
    <Page {...page}>
      <div className="briefing">
        {chart}
        <div>
          <p className="goal">{t('briefing.goal')}</p>
          {children}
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
        <DifficultySetting />
        <Action isMain href={start.link(difficulty, seed)}>
          {start.name}
        </Action>
      </footer>
    </Page>
  );
}
