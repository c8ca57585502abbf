// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen } from '@testing-library/react';
import { I18nextProvider } from 'react-i18next';
import { afterEach, expect, test } from 'vitest';
import { RAIDS } from '../../src/game/alligator/raids/raids';
import { RAID_IDS, type RaidId } from '../../src/game/missions';
import { createI18n } from '../../src/locales/i18n';
import { RaidBriefing } from '../../src/ui/briefing/RaidBriefing';
import { RaidDetails } from '../../src/ui/briefing/RaidDetails';
import { theatreOf } from '../support/raids';

afterEach(cleanup);

async function show(Panel: typeof RaidDetails, id: RaidId, language = 'en') {
  await theatreOf(id);
  return render(
    <I18nextProvider i18n={createI18n(language)}>
      <Panel raid={RAIDS[id]} />
    </I18nextProvider>,
  );
}

test('the orders hold the goal, the deadline and the marks, and a what-if is stamped so', async () => {
  await show(RaidBriefing, 'merrimack');
  expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
    'Sink the CSS Virginia.',
    'Do it by 06:00 the next morning.',
    'If you can: Pass Craney Island light.',
    'Bring the crew to the home area.',
  ]);
  expect(screen.getByText('What if?')).toBeVisible();
});

test('the details give the reach of a charge, and the sight of each charted lookout', async () => {
  await show(RaidDetails, 'merrimack');
  expect((await screen.findByText('A charge breaks it within')).nextSibling).toHaveTextContent(
    '15 ft',
  );
  expect(screen.getByText('A charge on the bed is near enough.')).toBeVisible();
  expect(screen.getByRole('row', { name: /Battery/ })).toHaveTextContent('1,400 yd');
});

test('the details keep an uncharted enemy secret', async () => {
  await show(RaidDetails, 'appomattox');
  const lookouts = await screen.findAllByRole('rowheader');
  expect(lookouts.map(({ textContent }) => textContent)).toEqual(['Battery', 'Watchman']);
});

test.each(RAID_IDS)('the section of %s can be drawn, and is named in German', async (id) => {
  await show(RaidDetails, id, 'de');
  const drawing = await screen.findByLabelText(/Schnitt bei Hochwasser/);
  expect(drawing.innerHTML).not.toContain('NaN');
});
