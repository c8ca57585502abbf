export const SKY_CELLS_PER_SIDE = 4;
export const SKY_LIGHTS = SKY_CELLS_PER_SIDE ** 2;

/** Written out, as the software renderer is slow to index uniforms in a loop. */
const SKY_SAMPLES = Array.from(
  { length: SKY_LIGHTS },
  (_, index) => /* glsl */ `
  weight = max(dot(normal, toSky[${index}]) + 0.1, 0.0);
  open += weight * reaches(skyMap, skyMatrices[${index}], point);
  whole += weight;`,
);

/**
 * Records the nearest surface in four numbers: its paint's number plus its normal's bearing, its
 * normal's rise, its tint in three bytes, and its depth.
 */
export const SURVEY_SHADERS = {
  vertexShader: /* glsl */ `
    attribute float paintNumber;
    attribute vec3 tint;
    varying vec3 facing;
    varying vec3 shade;
    flat varying float paint;
    void main() {
      facing = normal;
      shade = sqrt(tint);
      paint = paintNumber;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    varying vec3 facing;
    varying vec3 shade;
    flat varying float paint;
    void main() {
      vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
      float bearing = atan(normal.z, normal.x + 0.000001) / 8.0;
      vec3 bytes = round(clamp(shade, 0.0, 1.0) * 255.0);
      float tint = dot(bytes, vec3(65536.0, 256.0, 1.0));
      gl_FragColor = vec4(paint + bearing, normal.y, tint, gl_FragCoord.z);
    }`,
};

export const LIGHTING_VERTEX_SHADER = /* glsl */ `
varying vec2 screen;

void main() {
  screen = position.xy;
  gl_Position = vec4(position, 1.0);
}`;

export const LIGHTING_FRAGMENT_SHADER = /* glsl */ `
uniform sampler2D survey;
uniform mat4 screenToModel;
uniform sampler2D palette;
uniform sampler2D livery;
uniform vec2 liveryMetres;
uniform sampler2D noise;
uniform sampler2D sunMap;
uniform mat4 sunMatrix;
uniform vec3 toSun;
uniform sampler2D skyMap;
uniform mat4 skyMatrices[${SKY_LIGHTS}];
uniform vec3 toSky[${SKY_LIGHTS}];
uniform vec3 toViewer;
uniform float sizeMetres;
uniform float bounce;
varying vec2 screen;

vec3 place;
vec3 colour;
// Livery, wear, gloss and glow.
vec4 surface;

const vec3 SUNLIGHT = vec3(1.36, 1.33, 1.27);
const vec3 SKYLIGHT = vec3(0.43, 0.47, 0.53);
const vec3 SEALIGHT = vec3(0.04, 0.055, 0.07);
const vec3 BOUNCE = vec3(0.36, 0.42, 0.47);
const vec3 RUST = vec3(0.2, 0.075, 0.03);

float reaches(sampler2D map, mat4 matrix, vec3 point) {
  vec3 seen = (matrix * vec4(point, 1.0)).xyz;
  return step(textureLod(map, seen.xy, 0.0).r, seen.z);
}

float skyShare(vec3 normal, vec3 scatter) {
  vec3 point = place + (normal * 0.004 + scatter * 0.005) * sizeMetres;
  float open = 0.0;
  float whole = 0.001;
  float weight;
  ${SKY_SAMPLES.join('')}
  return open / whole;
}

vec3 weatheredPaint(vec3 normal) {
  // The livery is a side view, which would smear across faces that look fore or aft.
  float along = place.x + (abs(normal.x) > 0.9 ? place.z : 0.0);
  vec3 painted = textureLod(livery, vec2(along, place.y) / liveryMetres + vec2(0.5, 0.0), 0.0).rgb;
  vec3 paint = colour * mix(vec3(1.0), painted, surface.x);
  vec2 spot = vec2(place.x + place.z * 0.83, place.y) / sqrt(sizeMetres);
  float blotch = textureLod(noise, spot * 0.02, 0.0).r;
  float speckle = textureLod(noise, spot * 0.09, 0.0).g;
  float streak = textureLod(noise, spot * vec2(0.13, 0.009), 0.0).b;
  paint *= 1.0 + surface.y * (blotch * 0.4 + speckle * 0.2 + streak * 0.3 - 0.48);
  float rust = smoothstep(0.42, 0.85, streak * (0.25 + blotch * 0.75) + speckle * 0.1);
  return mix(paint, RUST * (0.4 + min(dot(paint, vec3(1.0)), 0.8)), min(rust * surface.y, 0.9));
}

vec3 wetShine(vec3 normal, float sun, float sky) {
  float sparkle = pow(max(dot(normal, normalize(toSun + toViewer)), 0.0), 110.0);
  float grazing = pow(1.0 - abs(dot(normal, toViewer)), 2.5);
  float skyward = smoothstep(-0.1, 0.5, normal.y);
  return SUNLIGHT * sparkle * sun * 0.42 + SKYLIGHT * grazing * skyward * sky * 0.45;
}

void main() {
  vec4 found = texelFetch(survey, ivec2(gl_FragCoord.xy), 0);
  if (found.w == 0.0) {
    discard;
  }
  int paint = int(round(found.x)) - 1;
  float bearing = (found.x - round(found.x)) * 8.0;
  float level = sqrt(max(1.0 - found.y * found.y, 0.0));
  vec3 normal = vec3(cos(bearing) * level, found.y, sin(bearing) * level);
  vec3 tint = vec3((ivec3(found.z) >> ivec3(16, 8, 0)) & 255) / 255.0;
  place = (screenToModel * vec4(screen, found.w * 2.0 - 1.0, 1.0)).xyz;
  vec4 coat = texelFetch(palette, ivec2(0, paint), 0);
  colour = coat.rgb * tint * tint;
  surface = texelFetch(palette, ivec2(1, paint), 0);
  // Supersampling averages this scatter into soft shadow edges.
  vec3 scatter = texelFetch(noise, ivec2(gl_FragCoord.xy) & 255, 0).rgb - 0.5;
  float sun = reaches(sunMap, sunMatrix, place + (normal + scatter * 0.8) * 0.0016 * sizeMetres);
  float sky = skyShare(normal, scatter);
  vec3 light = SUNLIGHT * sun * max(dot(normal, toSun), 0.0) * (0.48 + 0.56 * sky);
  light += SKYLIGHT * sky * sky * (0.72 + 0.45 * normal.y) + SEALIGHT;
  light += BOUNCE * bounce * (0.65 - 0.35 * normal.y) * (0.4 + 0.6 * abs(dot(normal, toViewer)));
  vec3 shade = weatheredPaint(normal) * mix(light, vec3(1.4), surface.w);
  float glint = pow(max(dot(normal, normalize(toSun + toViewer)), 0.0), 28.0);
  float rim = pow(1.0 - abs(dot(normal, toViewer)), 3.0);
  shade += surface.z * (SUNLIGHT * glint * sun * 0.4 + SKYLIGHT * rim * sky * 0.25);
  shade += coat.a * wetShine(normal, sun, sky);
  // A soft shoulder keeps the form in white paint.
  shade /= pow(1.0 + shade * shade * shade * shade, vec3(0.25));
  gl_FragColor = vec4(pow(max(shade, 0.0), vec3(1.0 / 2.2)), 1.0);
}`;
