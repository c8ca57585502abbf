// Lights the cabin by vertex, as the wardrobe does the outdoors.
import {
  Color,
  Material,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  ShaderMaterial,
  type Vector3,
} from 'three';
import { CANDLE_LIGHT } from '../models';

const VARYINGS = /* glsl */ `
  varying vec3 vColour;
  varying vec2 vUv;
`;

const VERTEX = /* glsl */ `
  ${VARYINGS}
  uniform vec3 tint, wick, flame, gloom;

  void main() {
    vec3 towards = wick - position;
    float metres = max(0.15, length(towards));
    float facing = max(0.0, dot(normal, towards) / metres);
    vec3 light = gloom * (0.7 + 0.3 * normal.y) + flame * facing / pow(metres, ${CANDLE_LIGHT.decay});
    vColour = pow(tint * color * light / ${Math.PI}, vec3(1.0 / 2.2));
    vUv = uv;
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
  }
`;

const FRAGMENT = /* glsl */ `
  ${VARYINGS}
  uniform sampler2D pattern;

  void main() {
    gl_FragColor = vec4(vColour, 1.0);
    #ifdef PATTERNED
      gl_FragColor.rgb *= sqrt(texture2D(pattern, vUv).r);
    #endif
  }
`;

/** The screen leaves colours as the shaders give them, and three's own give linear ones. */
function encodeForScreen(material: Material): void {
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <colorspace_fragment>',
      'gl_FragColor.rgb = sqrt(gl_FragColor.rgb);',
    );
  };
}

/** Relights the painted meshes, and gives the colours of the flame and the gloom to be changed. */
export function lightByCandle(root: Object3D, wick: Vector3): { flame: Color; gloom: Color } {
  const flame = new Color();
  const gloom = new Color();
  root.traverse((mesh) => {
    if (!(mesh instanceof Mesh)) {
      return;
    }
    const { material } = mesh;
    if (material instanceof MeshLambertMaterial && material.vertexColors) {
      mesh.material = new ShaderMaterial({
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        vertexColors: true,
        defines: { PATTERNED: material.map !== null },
        uniforms: {
          tint: { value: material.color },
          pattern: { value: material.map },
          wick: { value: wick },
          flame: { value: flame },
          gloom: { value: gloom },
        },
      });
      // The men hide much of the plating, which costs more to shade.
      mesh.renderOrder = material.map ? 1 : 0;
    } else if (material instanceof Material) {
      encodeForScreen(material);
    }
  });
  return { flame, gloom };
}
