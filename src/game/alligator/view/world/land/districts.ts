import type { Object3D, Vector3 } from 'three';
import type { Plot } from './patches';

/** From afar the blocks of a square this wide are drawn as one. */
const DISTRICT_METRES = 600;

/** Each mesh is built when first needed. */
export interface Block {
  centre: Vector3;
  plots: Plot[];
  far?: Object3D;
  near?: Object3D;
}

interface District extends Block {
  blocks: Block[];
}

export function inDistricts(blocks: readonly Block[]): District[] {
  const districts = new Map<string, District>();
  for (const block of blocks) {
    const { centre, plots } = block;
    const name = [centre.x, centre.z].map((metres) => Math.floor(metres / DISTRICT_METRES)).join();
    const district = districts.get(name) ?? { centre, plots: [], blocks: [] };
    district.plots.push(...plots);
    district.blocks.push(block);
    districts.set(name, district);
  }
  return [...districts.values()];
}
