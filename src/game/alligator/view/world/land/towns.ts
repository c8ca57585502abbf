// Houses along the water, steeples behind them, and their windows at night.
import { Group, Mesh, MeshLambertMaterial, type Object3D, Vector3 } from 'three';
import { elevationAt } from '../../../chart/depth';
import { buildChurch, buildHouse, buildWarehouse, type Model } from '../../models';
import { isLampTime, showLight } from '../effects/lanterns';
import { isInSight, mirrored, type Part, type Stage, vectorOf, yawOf } from '../frame';
import { type Country, seaward } from './country';
import { type Block, inDistricts } from './districts';
import { farHouse } from './farHouse';
import { type Copy, merged } from './merge';
import { type Plot, plotsIn, squaresWithin } from './patches';

const BLOCK = { metres: 150, cells: 6, jitter: 0.3 };
/** Behind this strip along the water, only a share of the plots is built on. */
const WATERFRONT = { metres: 70, inlandShare: 0.1 };
const WALLS = [0xe4dcc8, 0x9a5a42, 0xd0b98a, 0x8a4c3c];
const HOUSE_KINDS = 6;
const WAREHOUSE_SHARE = 0.07;
const CHURCH_SHARE = 0.02;
const WINDOW = { litShare: 0.3, height: 4, size: 0.45 };
/** At a detail of 1, houses have their windows and porches within this range. */
const DETAIL_METRES = 260;
/** Less than a house's length, as most are seen end on or behind trees. */
const HOUSE_METRES = 16;
const CHURCH_METRES = 40;

/** The meshes of a model that has no moving parts: its walls, then its lit windows. */
function meshesOf({ root }: Model): Mesh[] {
  return root.children.filter((child) => child instanceof Mesh);
}

export function createTowns(stage: Stage, country: Country): Part {
  const { wardrobe } = stage;
  const { chart } = country;
  const houses = Array.from({ length: HOUSE_KINDS }, (_, seed) => wardrobe.dress(buildHouse(seed)));
  const warehouse = wardrobe.dress(buildWarehouse());
  const church = wardrobe.dress(buildChurch());
  const farHouses = WALLS.map(farHouse);
  const plaster = wardrobe.materialFor(new MeshLambertMaterial({ vertexColors: true }));
  const root = new Group();
  const windows = new Set<Mesh['material']>();

  const isBuiltOn = (plot: Plot) =>
    country.coverAt(plot) === 'town' &&
    (plot.luck(1) < WATERFRONT.inlandShare || country.hasWaterWithin(plot, WATERFRONT.metres));
  const placeOf = (plot: Plot) => vectorOf(plot, elevationAt(chart, plot));
  const copyAt = (plot: Plot, centre: Vector3, geometry: Copy['geometry']): Copy => ({
    geometry,
    position: placeOf(plot).sub(centre),
    yaw: yawOf(seaward(chart, plot, WATERFRONT.metres)),
    scale: 0.95 + 0.4 * plot.luck(3),
  });
  const kindOf = <T>(plot: Plot, kinds: T[]) => kinds[Math.floor(plot.luck(2) * kinds.length)];

  const buildNear = ({ plots, centre }: Block): Object3D => {
    const byMaterial = new Map<Mesh['material'], Copy[]>();
    for (const plot of plots) {
      const model = plot.luck(4) < WAREHOUSE_SHARE ? warehouse : kindOf(plot, houses);
      for (const [layer, { material, geometry }] of meshesOf(model).entries()) {
        byMaterial.set(material, [
          ...(byMaterial.get(material) ?? []),
          copyAt(plot, centre, geometry),
        ]);
        if (layer > 0) {
          windows.add(material);
        }
      }
    }
    const near = new Group().add(
      ...[...byMaterial].map(([material, copies]) => new Mesh(merged(copies), material)),
    );
    near.position.copy(centre);
    root.add(mirrored(near));
    return near;
  };

  const buildFar = ({ plots, centre }: Block): Object3D => {
    const far = new Mesh(
      merged(plots.map((plot) => copyAt(plot, centre, kindOf(plot, farHouses)))),
      plaster,
    );
    far.position.copy(centre);
    root.add(far);
    return far;
  };

  const show = (block: Block, detail: 'near' | 'far' | null) => {
    if (detail === 'near') {
      block.near ??= buildNear(block);
    }
    if (detail === 'far') {
      block.far ??= buildFar(block);
    }
    if (block.near) {
      block.near.visible = detail === 'near';
    }
    if (block.far) {
      block.far.visible = detail === 'far';
    }
  };

  const squares = country.towns.flatMap(({ at, radiusMetres }) =>
    squaresWithin(vectorOf(at, 0), radiusMetres, BLOCK.metres),
  );
  const blocks = [...new Map(squares.map((square) => [`${square.x} ${square.y}`, square])).values()]
    .map((square) => plotsIn(square, BLOCK.cells, BLOCK.jitter).filter(isBuiltOn))
    .filter((plots) => plots.length > 0)
    .map((plots): Block => ({ centre: placeOf(plots[Math.floor(plots.length / 2)]), plots }));
  const districts = inDistricts(blocks);
  const plots = blocks.flatMap((block) => block.plots);
  const churches = plots
    .filter((plot) => plot.luck(5) < CHURCH_SHARE)
    .map((plot) => {
      const steeple = mirrored(church.root.clone());
      steeple.position.copy(placeOf(plot));
      root.add(steeple);
      return steeple;
    });
  const lights = plots
    .filter((plot) => plot.luck(6) < WINDOW.litShare)
    .map((plot) => placeOf(plot).add(new Vector3(0, WINDOW.height, 0)));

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
      for (const material of [...windows].flat()) {
        material.visible = isLampTime(frame);
      }
      for (const light of lights) {
        const isFar = frame.eye.distanceTo(light) > nearMetres;
        if (isFar && isInSight(frame, light, HOUSE_METRES)) {
          showLight(stage, frame, light, WINDOW.size);
        }
      }
    },
  };
}
