// A level grid, whose spacing follows the zoom and which fades with the distance from what is looked at.
import { DoubleSide, Mesh, PlaneGeometry, ShaderMaterial, Vector2 } from "three";
import { gridStep, majorGridStep } from "../camera.js";
import type { Orbit } from "./camera.js";

/** In multiples of the camera's distance: where it has faded out, and how far it floats, to stay clear of a floor. */
const [REACH, LIFT] = [1.6, 2e-4];
/** Seen at a slant its lines crowd, so they are further apart than in the plane. */
const SPARSENESS = 2.5;

const vertexShader = /* glsl */ `
  varying vec2 place;
  void main() {
    place = position.xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform float reach;
  uniform vec2 spacings;
  uniform vec2 offset;
  varying vec2 place;

  float lines(float spacing) {
    vec2 cell = (offset + reach * place) / spacing;
    vec2 pixel = fwidth(cell);
    vec2 ink = 1.0 - min(abs(fract(cell + 0.5) - 0.5) / pixel, 1.0);
    // Lines that are only a few pixels apart would shimmer.
    ink *= 1.0 - smoothstep(0.08, 0.3, pixel);
    return max(ink.x, ink.y);
  }

  void main() {
    float ink = max(0.1 * lines(spacings.x), 0.27 * lines(spacings.y));
    gl_FragColor = vec4(0.75, 0.82, 0.95, ink * (1.0 - smoothstep(0.2, 1.0, length(place))));
  }`;

export class Grid {
  private readonly uniforms = {
    reach: { value: 1 },
    spacings: { value: new Vector2() },
    offset: { value: new Vector2() },
  };
  readonly object = new Mesh(
    new PlaneGeometry(2, 2).rotateX(-Math.PI / 2),
    new ShaderMaterial({
      ...{ uniforms: this.uniforms, vertexShader, fragmentShader },
      ...{ transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true },
      ...{ polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -1 },
    }),
  );

  /** `scale` is the pixels for a unit of the world at the target, and `level` the grid's height. */
  aim({ target, distance }: Orbit, scale: number, level: number): void {
    const { reach, spacings, offset } = this.uniforms;
    const major = majorGridStep(scale / SPARSENESS);
    spacings.value.set(gridStep(scale / SPARSENESS), major);
    offset.value.set(target.x % major, target.z % major);
    reach.value = REACH * distance;
    this.object.position.set(target.x, level + LIFT * distance, target.z);
    this.object.scale.setScalar(reach.value);
  }
}
