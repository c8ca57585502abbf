import { Line, Material, Mesh, type Object3D, Points, ShaderMaterial, Texture } from 'three';

export function disposeOfMaterial(material: Material): void {
  const uniforms = material instanceof ShaderMaterial ? Object.values(material.uniforms) : [];
  for (const value of [...Object.values(material), ...uniforms.map((uniform) => uniform.value)]) {
    if (value instanceof Texture) {
      value.dispose();
    }
  }
  material.dispose();
}

/** Frees the geometry under `root`, and leaves the materials, which others share. */
export function disposeOfGeometry(root: Object3D): void {
  root.traverse((object) => {
    if (isDrawn(object)) {
      object.geometry.dispose();
    }
  });
}

export function disposeOf(root: Object3D): void {
  disposeOfGeometry(root);
  root.traverse((object) => {
    if (isDrawn(object) && object.material instanceof Material) {
      disposeOfMaterial(object.material);
    }
  });
}

function isDrawn(object: Object3D): object is Mesh | Line | Points {
  return object instanceof Mesh || object instanceof Line || object instanceof Points;
}
