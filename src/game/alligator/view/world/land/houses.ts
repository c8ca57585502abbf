// The houses of a block as a few meshes: whole from near, and plain boxes from afar.
import { Group, Mesh, MeshLambertMaterial, type Object3D, type Vector3 } from 'three';
import { buildHouse, buildWarehouse, type Model } from '../../models';
import { mirrored, yawOf } from '../frame';
import type { Wardrobe } from '../wardrobe';
import { type Country, seaward } from './country';
import { type Block, placeOf, WATERFRONT } from './districts';
import { farHouse } from './farHouse';
import { type Copy, merged } from './merge';
import type { Plot } from './patches';

const WALLS = [0xe4dcc8, 0x9a5a42, 0xd0b98a, 0x8a4c3c];
const HOUSE_KINDS = 6;
const WAREHOUSE_SHARE = 0.07;

export type Detail = 'near' | 'far';

interface Houses {
  build: Record<Detail, (block: Block) => Object3D>;
  setLit(isLit: boolean): void;
}

/** The meshes of a model that has no moving parts: its walls, then its lit windows. */
function meshesOf({ root }: Model): Mesh[] {
  return root.children.filter((child) => child instanceof Mesh);
}

function kindOf<T>(plot: Plot, kinds: T[]): T {
  return kinds[Math.floor(plot.luck(2) * kinds.length)];
}

export function createHouses(wardrobe: Wardrobe, { chart }: Country): Houses {
  const houses = Array.from({ length: HOUSE_KINDS }, (_, seed) => wardrobe.dress(buildHouse(seed)));
  const warehouse = wardrobe.dress(buildWarehouse());
  const farHouses = WALLS.map(farHouse);
  const plaster = wardrobe.materialFor(new MeshLambertMaterial({ vertexColors: true }));
  const windows = [...houses, warehouse].flatMap((model) =>
    meshesOf(model)
      .slice(1)
      .flatMap(({ material }) => material),
  );

  const copyAt = (plot: Plot, centre: Vector3, geometry: Copy['geometry']): Copy => ({
    geometry,
    position: placeOf(chart, plot).sub(centre),
    yaw: yawOf(seaward(chart, plot, WATERFRONT.metres)),
    scale: 0.95 + 0.4 * plot.luck(3),
  });

  const near = ({ plots, centre }: Block): Object3D => {
    const byMaterial = new Map<Mesh['material'], Copy[]>();
    for (const plot of plots) {
      const model = plot.luck(4) < WAREHOUSE_SHARE ? warehouse : kindOf(plot, houses);
      for (const { material, geometry } of meshesOf(model)) {
        const copies = byMaterial.get(material) ?? [];
        byMaterial.set(material, [...copies, copyAt(plot, centre, geometry)]);
      }
    }
    const meshes = [...byMaterial].map(([material, copies]) => new Mesh(merged(copies), material));
    return mirrored(new Group().add(...meshes));
  };

  const far = ({ plots, centre }: Block): Object3D =>
    new Mesh(merged(plots.map((plot) => copyAt(plot, centre, kindOf(plot, farHouses)))), plaster);

  return {
    build: { near, far },
    setLit(isLit) {
      for (const material of windows) {
        material.visible = isLit;
      }
    },
  };
}
