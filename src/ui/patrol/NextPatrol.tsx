import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MissionRequest } from '../../game/scene';
import { readTerms } from '../../game/patrolTerms';
import { drawSeed } from '../drawSeed';
import { LINKS } from '../links';
import { Action } from '../parts/Action';

/** Leads to new waters of the same set and size. */
export function NextPatrol({ request, isMain }: { request: MissionRequest; isMain: boolean }) {
  const { t } = useTranslation('patrol');
  const [seed] = useState(drawSeed);
  return (
    <Action isMain={isMain} href={LINKS.patrol('own', { ...readTerms(request), seed })}>
      {t('next')}
    </Action>
  );
}
