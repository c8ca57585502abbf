import { createDamageDiagram } from './damageDiagram';
import { part, type Instrument, type PanelFrame, type Setup } from './instrument';
import { buttonRow, deckRows } from './kit/buttons';
import { COLOURS, faded } from '../paint/palette';
import { paintScreen } from './kit/plates';
import { writeGlowing } from './kit/readouts';
import { fillBox, splitAcross, type Context } from '../paint/shapes';
import { formatClock } from '../../../core/figures';
import { paintTitle, write } from '../paint/text';
import { SIZES } from './layout';

const SCREEN = { x: 0, y: 128, width: 246, height: 54 };
const ITEM_LINE = { x: 4, y: 132, width: 238, height: 26 };
const HULL_LINE = { x: 72, y: 160, width: 170, height: 18 };
const HULL_SEGMENTS = splitAcross({ x: 74, y: 162, width: 162, height: 11 }, 20, 2);

function readRepair({ readings: { damage }, display }: PanelFrame) {
  const { secondsToRepair, selected } = damage;
  const total = Object.values(secondsToRepair).reduce((sum, seconds) => sum + seconds, 0);
  return display.showsTotalRepair
    ? { item: 'total' as const, seconds: Math.ceil(total) }
    : { item: selected, seconds: Math.ceil(secondsToRepair[selected]) };
}

function paintHullBar(context: Context, soundSegments: number): void {
  const share = soundSegments / HULL_SEGMENTS.length;
  const warning = share > 0.3 ? COLOURS.amber : COLOURS.red;
  const colour = share > 0.6 ? COLOURS.green : warning;
  HULL_SEGMENTS.forEach((segment, index) => {
    fillBox(context, segment, faded(colour, index < soundSegments ? 0.9 : 0.13));
  });
}

export function createDamageControl(setup: Setup): Instrument {
  const { t } = setup;
  const { width } = SIZES.damage;
  const [, choosing, ordering] = deckRows(width);
  const diagram = createDamageDiagram(setup);
  return {
    paintFace(context) {
      const hullLabel = { x: 10, y: 167.5, size: 13, room: 60, colour: COLOURS.green };
      paintTitle(context, t('damage.title'), { width });
      diagram.paintFace(context);
      paintScreen(context, SCREEN);
      write(context, t('damage.integrity'), { ...hullLabel, align: 'left' });
    },
    spots: diagram.spots,
    parts: [
      ...diagram.parts,
      part({
        box: ITEM_LINE,
        read: readRepair,
        paint(context, { item, seconds }) {
          const line = { y: 145, colour: seconds > 0 ? COLOURS.amber : COLOURS.green };
          const time = seconds > 0 ? formatClock(seconds) : t('damage.sound');
          const name = t(`damage.item.${item}`);
          writeGlowing(context, name, { ...line, x: 10, size: 16, room: 158, align: 'left' });
          writeGlowing(context, time, { ...line, x: 236, size: 19, room: 60, align: 'right' });
        },
      }),
      part({
        box: HULL_LINE,
        read: ({ readings }) => Math.ceil((1 - readings.damage.hullShare) * HULL_SEGMENTS.length),
        paint: paintHullBar,
      }),
      ...buttonRow(choosing, [
        { control: 'repairPreviousDamaged', icon: 'previousFault' },
        { control: 'repairPrevious', icon: 'left' },
        { control: 'repairNext', icon: 'right' },
        { control: 'repairNextDamaged', icon: 'nextFault' },
      ]),
      ...buttonRow(ordering, [
        {
          control: 'repair',
          label: t('damage.repair'),
          lamp: 'amber',
          isLit: ({ readings }) => readings.damage.repairing !== null,
        },
        {
          control: 'repairTotal',
          label: t('damage.total'),
          lamp: 'green',
          isLit: ({ display }) => display.showsTotalRepair,
        },
      ]),
    ],
  };
}
