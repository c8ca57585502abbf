import { lerp } from '../../../core/maths';
import { WEAPON_IDS, type WeaponId } from '../../sim/weapons';
import { part, type Instrument, type Painter, type Setup } from './instrument';
import { sprite } from './kit/stamps';
import { placed } from './kit/figures';
import { roundTo } from './kit/motion';
import { COLOURS, faded, shade, shine } from '../paint/palette';
import { paintInnerShadow, paintRecess, paintScrew } from './kit/plates';
import { centreOf, downwards, fillBox, fillCircle, inset, type Context } from '../paint/shapes';
import { write } from '../paint/text';
import { paintWeapon } from './weaponArt';

const BAY = { x: 0, y: 140, width: 262, height: 77 };
const BARREL = { x: 54, y: 150, width: 204, height: 57 };
const BORE = { x: 54, y: 157, width: 198, height: 43 };
const BREECH = { x: 46, y: 147, width: 10, height: 63 };
const STEEL = { 0: '#3b4547', 0.07: '#a3aeac', 0.2: '#566163', 0.85: '#2a3234', 1: '#596466' };
const BRASS = { 0: '#6f5524', 0.2: '#f0d793', 0.55: '#9a7835', 1: '#3a2a0f' };
const ROUND_BOX = { x: -92, y: -24, width: 184, height: 48 };

function roundSprite(weapon: WeaponId): Painter {
  return sprite(ROUND_BOX, (context) => paintWeapon(context, weapon, { x: 0, y: 0, scale: 1.75 }));
}

function paintBarrel(context: Context): void {
  const hollow = { 0: '#020303', 0.55: '#101617', 0.88: '#2c3638', 1: '#121718' };
  paintRecess(context, BAY, 5);
  fillBox(context, inset(BAY, 2), '#111719', 4);
  fillBox(context, { x: 3, y: 196, width: 52, height: 6 }, '#2f393b');
  for (let x = 11; x < BARREL.x - 8; x += 13) {
    fillCircle(context, { x, y: 196, radius: 4.5 }, '#6b7777');
    fillCircle(context, { x, y: 196, radius: 1.6 }, COLOURS.seam);
  }
  for (const x of [92, 152, 212]) {
    const hoop = { x, y: 145, width: 11, height: 67 };
    fillBox(context, hoop, downwards(context, hoop, STEEL), 2);
  }
  fillBox(context, BARREL, downwards(context, BARREL, STEEL), 3);
  fillBox(context, BORE, downwards(context, BORE, hollow), 2);
  for (let x = 74; x < 250; x += 24) {
    fillBox(context, { ...BORE, x, width: 1 }, shine(0.05));
    paintScrew(context, { x, y: 153.5, radius: 1.4 });
    paintScrew(context, { x, y: 203.5, radius: 1.4 });
  }
  paintInnerShadow(context, inset(BAY, 1));
}

/** The tube in section: a round slides in from the left, and the breech shuts behind it. */
export function createTube({ t }: Setup): Instrument {
  const bore = centreOf(BORE);
  const rounds = new Map(WEAPON_IDS.map((weapon) => [weapon, roundSprite(weapon)]));
  return {
    paintFace: paintBarrel,
    parts: [
      part({
        box: inset(BAY, 2),
        read: ({ readings: { launcher } }) => ({
          weapon: launcher.tube,
          status: launcher.status,
          progress: roundTo(launcher.loadProgress, 1 / 256),
        }),
        paint(context, { weapon, status, progress }) {
          const isShut = weapon !== null && progress >= 1;
          if (weapon) {
            const eased = progress * progress * (3 - 2 * progress);
            const x = lerp(-60, bore.x + 2, eased);
            placed(context, { x, y: bore.y }, () => rounds.get(weapon)?.(context));
          } else {
            write(context, t('launcher.tubeEmpty'), { ...bore, room: 170, colour: shine(0.35) });
          }
          if (status === 'damaged') {
            fillBox(context, BORE, faded('#ff1400', 0.16));
          }
          const door = isShut ? BREECH : { ...BREECH, y: 142, height: 13 };
          fillBox(context, inset(door, -1), shade(0.7), 3);
          fillBox(context, door, downwards(context, door, BRASS), 2);
        },
      }),
    ],
  };
}
