// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Controller } from '../../src/game/controller';
import { createGameStore } from '../../src/game/store';
import { GIVEAWAYS } from '../../src/game/subhunt/manual/giveaways';
import { HOTSPOTS } from '../../src/game/subhunt/manual/hotspots';
import { BOAT } from '../../src/game/subhunt/sim/boatSpec';
import { DAMAGE_CATEGORIES } from '../../src/game/subhunt/sim/kinds';
import { VESSEL_CLASSES, VESSELS } from '../../src/game/subhunt/sim/vessels';
import { WEAPON_IDS, WEAPONS } from '../../src/game/subhunt/sim/weapons';
import { layOut } from '../../src/game/subhunt/view/panel/layout';
import { createI18n } from '../../src/locales/i18n';
import { Manual } from '../../src/ui/manual/Manual';
import { Providers } from '../../src/ui/Providers';

const UNFILLED = /\{\{|undefined|NaN|\b[a-z]+\.[a-z]+/;

function open(language: string, props: { chapter?: string; onChapter?: () => void } = {}) {
  const store = createGameStore({});
  const strings = createI18n(language);
  render(
    <Providers controller={{} as Controller} store={store} strings={strings}>
      <Manual {...props} keysAction={<button>Remap</button>} />
    </Providers>,
  );
  onTestFinished(cleanup);
  return { store, t: strings.t, user: userEvent.setup() };
}

function cardOf(name: string) {
  return screen.getByRole('heading', { name }).closest('li');
}

describe.each([
  { language: 'en', first: 'First steps', weapons: 'Weapons', air: 'Air', next: 'Next' },
  { language: 'de', first: 'Einstieg', weapons: 'Waffen', air: 'Luft', next: 'Nächstes' },
])('in $language', ({ language, first, weapons, air, next }) => {
  test('every chapter opens, with every figure and key filled in', async () => {
    const { user } = open(language);
    expect(screen.getByRole('tabpanel', { name: first })).toBeVisible();
    for (const tab of screen.getAllByRole('tab')) {
      await user.click(tab);
      const page = screen.getByRole('tabpanel', { name: tab.textContent });
      expect(page.textContent).not.toMatch(UNFILLED);
    }
    expect(screen.getByRole('button', { name: 'Remap' })).toBeVisible();
    expect(screen.getByRole('table', { name: weapons })).toBeVisible();
  });

  test('an unknown chapter shows the first, and a choice is passed on', async () => {
    const onChapter = vi.fn();
    const { user } = open(language, { chapter: 'nowhere', onChapter });
    await user.click(screen.getByRole('tab', { name: weapons }));
    expect(onChapter).toHaveBeenLastCalledWith('weapons');
    expect(screen.getByRole('tabpanel', { name: first })).toBeVisible();
  });

  test('an instrument explains itself by pointer and by arrow key', async () => {
    const { user, t } = open(language, { chapter: 'panel' });
    await user.click(screen.getByRole('radio', { name: air }));
    expect(screen.getByRole('heading', { name: air })).toBeVisible();
    await user.keyboard('{ArrowDown}');
    expect(
      screen.getByRole('heading', { name: t('help:instrument.pressure.title') }),
    ).toBeVisible();
    expect(screen.getByRole('tabpanel')).toHaveTextContent(`${BOAT.crushMetres} m`);
  });

  test('the tour visits every instrument and comes round again', async () => {
    const { user } = open(language, { chapter: 'panel' });
    const radios = screen.getAllByRole('radio');
    const button = screen.getByRole('button', { name: next });
    for (const radio of radios) {
      expect(radio).toBeChecked();
      expect(radio).toHaveAccessibleName(screen.getByRole('heading').textContent);
      expect(screen.getByRole('tabpanel').textContent).not.toMatch(UNFILLED);
      await user.click(button);
    }
    expect(radios[0]).toBeChecked();
  });

  test('the weapons have the ranges of their table', () => {
    const { t } = open(language, { chapter: 'weapons' });
    for (const id of WEAPON_IDS) {
      const range = WEAPONS[id].rangeMetres.toLocaleString(language);
      expect(cardOf(t(`names:weapon.${id}`))).toHaveTextContent(`${range} m`);
    }
  });

  test('every vessel is in one set, with the length and speed of its table', () => {
    const { t } = open(language, { chapter: 'vessels' });
    const shown = [];
    for (const set of screen.getAllByRole('radio')) {
      act(() => set.click());
      const nameOf = (id) => t(`names:target.${id}`);
      const fleet = VESSEL_CLASSES.filter((id) =>
        screen.queryByRole('heading', { name: nameOf(id) }),
      );
      for (const id of fleet) {
        expect(cardOf(nameOf(id))).toHaveTextContent(`${VESSELS[id].lengthMetres} m`);
        expect(cardOf(nameOf(id))).toHaveTextContent(`${VESSELS[id].topKnots} kn`);
      }
      shown.push(...fleet);
    }
    expect(shown.toSorted()).toEqual(VESSEL_CLASSES.toSorted());
  });

  test('every system that can be damaged has a row', () => {
    const { t } = open(language, { chapter: 'damage' });
    for (const id of DAMAGE_CATEGORIES) {
      expect(screen.getByRole('rowheader', { name: t(`names:category.${id}`) })).toBeVisible();
    }
  });

  test('the prose follows a change of keys', () => {
    const { store, t } = open(language);
    const step = within(cardOf(t('help:start.fire.title')));
    expect(step.getByText(t('controls:key.Space'))).toBeVisible();
    act(() => {
      store.setState(({ settings }) => ({
        settings: { ...settings, keys: { launch: ['F7', null] } },
      }));
    });
    expect(step.getByText('F7')).toBeVisible();
  });
});

test('every instrument of the console has a hotspot', () => {
  for (const { name, box } of layOut(1600, 900).plates.flatMap((plate) => plate.instruments)) {
    const corners = Object.values(HOTSPOTS).filter(({ x, y }) => x === box.x && y === box.y);
    expect(corners, name).toHaveLength(1);
  }
});

test('the rules still rank the giveaways as the manual does', () => {
  const ranges = GIVEAWAYS.map(({ metres }) => metres);
  expect(ranges).toEqual(ranges.toSorted((one, other) => one - other));
});
