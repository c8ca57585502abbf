import {
  BufferGeometry,
  Color,
  Group,
  LineBasicMaterial,
  LineSegments,
  LOD,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  type Vector3,
} from 'three';
import { COLOURS } from './paint';
import { BLOCK_BRIGHTNESS, patternTexture } from './patterns';
import type { RopeWeight, Sketch } from './sketch';

export interface Model {
  root: Object3D;
  /** Where the lanterns hang and the guns fire from, in the root's own space. */
  lanterns: Vector3[];
  muzzles: Vector3[];
  /** Lights the lanterns and windows. They start dark. */
  setLanterns(isLit: boolean): void;
}

export type SolidMesh = Mesh<BufferGeometry, MeshLambertMaterial>;

/** One mesh, of which the world merges many copies. */
export interface Copyable {
  root: SolidMesh;
}

/** A line is a pixel wide at any range, so distant rigging would turn a ship into a blot. */
const ROPES: Record<RopeWeight, { rangeMetres: number; opacity: number }> = {
  stout: { rangeMetres: 700, opacity: 0.6 },
  fine: { rangeMetres: 160, opacity: 0.35 },
};

export function solidMesh({ solid, pattern }: Sketch): SolidMesh {
  const material = new MeshLambertMaterial({ vertexColors: true });
  if (pattern) {
    material.map = patternTexture(pattern);
    material.color = new Color().setScalar(1 / BLOCK_BRIGHTNESS);
  }
  return new Mesh(solid.toGeometry(), material);
}

export function glowMesh({ glow }: Sketch): Mesh<BufferGeometry, MeshBasicMaterial> {
  const material = new MeshBasicMaterial({
    vertexColors: true,
    polygonOffset: true,
    polygonOffsetUnits: -2,
  });
  return new Mesh(glow.toGeometry(), material);
}

export function modelOf(sketch: Sketch): Model {
  const root = new Group().add(solidMesh(sketch));
  const glow = sketch.glow.vertexCount > 0 ? glowMesh(sketch) : null;
  if (glow) {
    root.add(glow);
  }
  for (const weight of ['stout', 'fine'] as const) {
    if (sketch.ropes[weight].length > 0) {
      root.add(rigging(sketch.ropes[weight], weight));
    }
  }
  const setLanterns = (isLit: boolean) => {
    if (glow) {
      glow.visible = isLit;
    }
  };
  setLanterns(false);
  return { root, lanterns: sketch.lanterns, muzzles: sketch.muzzles, setLanterns };
}

function rigging(ends: Vector3[], weight: RopeWeight): LOD {
  const { rangeMetres, opacity } = ROPES[weight];
  const material = new LineBasicMaterial({
    color: COLOURS.soot,
    transparent: true,
    depthWrite: false,
    opacity,
  });
  const lines = new LineSegments(new BufferGeometry().setFromPoints(ends), material);
  return new LOD().addLevel(lines, 0).addLevel(new Group(), rangeMetres);
}
