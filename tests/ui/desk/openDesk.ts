import { screen } from '@testing-library/react';
import type { RaidId } from '../../../src/game/missions';
import { type DeskQuery, LINKS } from '../../../src/ui/links';
import { theatreOf } from '../../support/raids';
import { renderApp } from '../../support/renderApp';

/** The desk of a mission, with its chart read from the disk. */
export async function openDesk(id: RaidId, query: DeskQuery = {}, language = 'en') {
  await theatreOf(id);
  const app = renderApp(LINKS.desk(id, query), { language });
  await screen.findByRole('application');
  const press = (name: string, role = 'button') => app.user.click(screen.getByRole(role, { name }));
  return { ...app, press };
}

export function storedPlan(id: RaidId) {
  return JSON.parse(localStorage.getItem(`subhunt.plan.${id}`));
}
