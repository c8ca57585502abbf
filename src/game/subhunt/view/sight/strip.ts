// With the console out of sight, the few readings that matter stand along the bottom.
import { hullPercentOf } from '../../sim/readings';
import { nextWeapon } from '../../sim/weapons';
import { COLOURS, signalsOf } from '../paint/palette';
import { write } from '../paint/text';
import { ETCHING, HALO, type SightFrame } from './frame';

const COLUMN_WIDTH = 150;
const PHONE_HEIGHT = 720;
/** In CSS pixels: what touch.css gives to the buttons at the bottom of an upright phone. */
const THUMBS_HEIGHT = 240;

interface Entry {
  label: string;
  value: string;
  colour?: string;
}

function periscopeEntries({ readings, display, t }: SightFrame): Entry[] {
  const { good, hostile } = signalsOf(display);
  const { launcher, exposure, damage } = readings;
  const weapon = nextWeapon(launcher);
  const exposureColours = { hidden: good, exposed: COLOURS.amber, spotted: hostile };
  return [
    { label: t('enemies'), value: String(readings.enemiesLeft) },
    { label: t('speed'), value: t('knots', { knots: Math.round(readings.knots) + 0 }) },
    {
      label: t(`names:weapon.${weapon}`),
      value: t(`tube.${launcher.status}`, { rounds: launcher.rounds[weapon] }),
      colour: launcher.status === 'ready' ? good : COLOURS.amber,
    },
    { label: t('depth'), value: t('metres', { metres: Math.round(readings.depthMetres) }) },
    {
      label: t('hull'),
      value: t('percent', { percent: hullPercentOf(readings) }),
      colour: damage.hullShare > 0.5 ? hostile : ETCHING,
    },
    { label: t('lookouts'), value: t(`exposure.${exposure}`), colour: exposureColours[exposure] },
  ];
}

function cameraEntries({ readings: { missile }, t }: SightFrame): Entry[] {
  if (!missile) {
    return [];
  }
  return [
    { label: t('altitude'), value: t('metres', { metres: Math.round(missile.altitudeMetres) }) },
    { label: t('fuel'), value: t('percent', { percent: Math.round(100 * missile.fuelShare) }) },
  ];
}

export function drawStrip(frame: SightFrame, unitsPerPixel: number): void {
  const { context, camera, view } = frame;
  const entries = view === 'camera' ? cameraEntries(frame) : periscopeEntries(frame);
  // On a phone the thumbs have the bottom corners, and on an upright one all of the bottom.
  const isUpright = camera.height > camera.width;
  const margin = !isUpright && camera.height < PHONE_HEIGHT ? camera.width * 0.2 : 0;
  const width = Math.min(COLUMN_WIDTH, (camera.width - 2 * margin) / (isUpright ? 6.2 : 7.4));
  const bottom = camera.height - (isUpright ? THUMBS_HEIGHT * unitsPerPixel : 0);
  entries.forEach(({ label, value, colour = ETCHING }, index) => {
    const x = camera.width / 2 + margin * 0.36 + (index - (entries.length - 1) / 2) * width;
    const room = width - 12;
    write(context, label, {
      x,
      y: bottom - 56,
      size: 14,
      room,
      colour: COLOURS.label,
      halo: HALO,
    });
    write(context, value, {
      x,
      y: bottom - 32,
      size: 21,
      room,
      colour,
      typeface: 'digits',
      halo: HALO,
    });
  });
}
