// Houses along the water, steeples behind them, and their windows at night.
import { Group, Vector3 } from 'three';
import { buildChurch } from '../../models';
import { isLampTime, showLight } from '../effects/lanterns';
import { isInSight, mirrored, type Part, type Stage } from '../frame';
import type { Country } from './country';
import { type Block, blocksOf, inDistricts, placeOf } from './districts';
import { createHouses, type Detail } from './houses';

const CHURCH_SHARE = 0.02;
const WINDOW = { litShare: 0.3, height: 4, size: 0.45 };
/** At a detail of 1, houses have their windows and porches within this range. */
const DETAIL_METRES = 260;
/** Less than a house's length, as most are seen end on or behind trees. */
const HOUSE_METRES = 16;
const CHURCH_METRES = 40;

export function createTowns(stage: Stage, country: Country): Part {
  const { chart } = country;
  const houses = createHouses(stage.wardrobe, country);
  const church = stage.wardrobe.dress(buildChurch());
  const root = new Group();

  const show = (block: Block, detail: Detail | null) => {
    if (detail && !block[detail]) {
      const built = houses.build[detail](block);
      built.position.copy(block.centre);
      root.add(built);
      block[detail] = built;
    }
    if (block.near) {
      block.near.visible = detail === 'near';
    }
    if (block.far) {
      block.far.visible = detail === 'far';
    }
  };

  const blocks = blocksOf(country);
  const districts = inDistricts(blocks);
  const plots = blocks.flatMap((block) => block.plots);
  const churches = plots
    .filter((plot) => plot.luck(5) < CHURCH_SHARE)
    .map((plot) => {
      const steeple = mirrored(church.root.clone());
      steeple.position.copy(placeOf(chart, plot));
      root.add(steeple);
      return steeple;
    });
  const lights = plots
    .filter((plot) => plot.luck(6) < WINDOW.litShare)
    .map((plot) => placeOf(chart, plot).add(new Vector3(0, WINDOW.height, 0)));

  return {
    root,
    update(frame) {
      const nearMetres = DETAIL_METRES * frame.tier.detail;
      root.visible = !frame.isUnder;
      const isNear = ({ centre }: Block) => frame.eye.distanceTo(centre) < nearMetres;
      for (const district of districts) {
        const isWhole = !district.blocks.some(isNear);
        const isSeen = district.blocks.some(({ centre }) => isInSight(frame, centre, HOUSE_METRES));
        show(district, isWhole && isSeen ? 'far' : null);
        for (const block of district.blocks) {
          const detail = isNear(block) ? 'near' : 'far';
          show(block, isWhole ? null : detail);
        }
      }
      for (const steeple of churches) {
        steeple.visible = isInSight(frame, steeple.position, CHURCH_METRES);
      }
      houses.setLit(isLampTime(frame));
      for (const light of lights) {
        const isFar = frame.eye.distanceTo(light) > nearMetres;
        if (isFar && isInSight(frame, light, HOUSE_METRES)) {
          showLight(stage, frame, light, WINDOW.size);
        }
      }
    },
  };
}
