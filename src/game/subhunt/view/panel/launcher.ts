import type { Box } from '../../../core/geometry';
import { WEAPON_IDS, type WeaponId } from '../../sim/weapons';
import { part, type Instrument, type Part, type Setup } from './instrument';
import { button, buttonRow, deckRows, paintKey, touchOf } from './kit/buttons';
import { legend } from './kit/lamps';
import { COLOURS, faded } from '../paint/palette';
import { paintScreen } from './kit/plates';
import { writeGlowing } from './kit/readouts';
import { centreOf, downwards, fillBox, inset, splitAcross, strokeBox } from '../paint/shapes';
import { padded } from '../../../core/figures';
import { paintTitle, write } from '../paint/text';
import { createLaunchButton } from './launchButton';
import { SIZES } from './layout';
import { createTube } from './tube';
import { paintWeapon } from './weaponArt';

const RACKS = splitAcross({ x: 0, y: 22, width: 376, height: 78 }, WEAPON_IDS.length, 2);
const CURRENT = { x: 37, y: 103, width: 188, height: 34 };
const STATUS = { x: 266, y: 102, width: 110, height: 36 };
const STATUS_COLOURS = {
  empty: 'amber',
  loading: 'amber',
  ready: 'green',
  damaged: 'red',
} as const;

function rack(weapon: WeaponId, box: Box, label: string): Part {
  return part({
    box,
    buttons: [{ control: weapon, box }],
    read: (frame) => ({
      ...touchOf(frame, weapon),
      isCurrent: frame.readings.launcher.rack === weapon,
      rounds: frame.readings.launcher.rounds[weapon],
    }),
    paint(context, { isCurrent, rounds, ...touch }) {
      const top = paintKey(context, box, { ...touch, cap: 'glass' });
      const { x } = centreOf(top);
      if (isCurrent) {
        const glow = { 0: faded(COLOURS.amber, 0.42), 1: faded(COLOURS.amber, 0.08) };
        fillBox(context, top, downwards(context, top, glow), 3.5);
        strokeBox(context, inset(top, 0.6), { colour: COLOURS.amber, width: 1.6 }, 3);
      }
      const colour = isCurrent ? COLOURS.white : COLOURS.label;
      context.globalAlpha = rounds > 0 ? 1 : 0.4;
      paintWeapon(context, weapon, { x, y: top.y + 15, scale: 0.62 });
      write(context, label, { x, y: top.y + 36, size: 13, room: top.width - 6, colour });
      writeGlowing(context, padded(rounds, 2), {
        x,
        y: top.y + 57,
        size: 20,
        colour: COLOURS.amber,
      });
    },
  });
}

export function createLauncher(setup: Setup): Instrument {
  const { t } = setup;
  const [, , row] = deckRows(262);
  const members = [createTube(setup), createLaunchButton(setup)];
  return {
    paintFace(context) {
      paintTitle(context, t('launcher.title'), { width: SIZES.launcher.width });
      paintScreen(context, CURRENT, COLOURS.amber);
      members.forEach(({ paintFace }) => paintFace(context));
    },
    parts: [
      ...members.flatMap(({ parts }) => parts),
      ...WEAPON_IDS.map((weapon, index) =>
        rack(weapon, RACKS[index], t(`launcher.short.${weapon}`)),
      ),
      button({ ...CURRENT, x: 0, width: 34 }, { control: 'rackPrevious', icon: 'left' }),
      button({ ...CURRENT, x: 228, width: 34 }, { control: 'rackNext', icon: 'right' }),
      part({
        box: inset(CURRENT, 3),
        read: ({ readings: { launcher } }) => ({
          weapon: launcher.rack,
          rounds: launcher.rounds[launcher.rack],
        }),
        paint(context, { weapon, rounds }) {
          const line = { y: centreOf(CURRENT).y, colour: rounds > 0 ? COLOURS.amber : COLOURS.red };
          const name = t(`launcher.weapon.${weapon}`);
          writeGlowing(context, name, { ...line, x: 46, size: 16, room: 138, align: 'left' });
          writeGlowing(context, padded(rounds, 2), { ...line, x: 217, size: 22, align: 'right' });
        },
      }),
      legend(STATUS, ({ readings: { launcher } }) => ({
        label: t(`launcher.status.${launcher.status}`),
        colour: STATUS_COLOURS[launcher.status],
        isLit: launcher.status !== 'empty',
      })),
      ...buttonRow(row, [
        { control: 'load', label: t('launcher.load') },
        { control: 'unload', label: t('launcher.unload') },
        {
          control: 'camera',
          label: t('launcher.camera'),
          lamp: 'red',
          isLit: ({ readings }) => readings.missile?.isWatched ?? false,
        },
      ]),
    ],
  };
}
