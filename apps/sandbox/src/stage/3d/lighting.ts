// Light that shows depth at any scale: a sun whose shadows cover what is in view, the sky, and a lamp at the camera.
import { DirectionalLight, Group, HemisphereLight, MathUtils, Matrix4, Vector3 } from "three";
import type { Orbit } from "./camera.js";

/** From the left of the opening view, so that the three sides of a box differ and its shadow falls in sight. */
const TO_SUN = new Vector3(-0.5, 1, 0.62).normalize();
const SUN_AXES = new Matrix4().lookAt(TO_SUN, new Vector3(), new Vector3(0, 1, 0));
const TO_SUN_AXES = SUN_AXES.clone().transpose();
/** How far shadows reach from the target, and from how far they are cast, in multiples of the camera's distance. */
const [SHADOW_REACH, CASTING_REACH] = [0.62, 6];
/** Texels on a side of the shadow map. */
const [SMALLEST_MAP, LARGEST_MAP] = [512, 4096];

export class Lighting {
  readonly object = new Group();
  private readonly sun = new DirectionalLight(0xfff4e2, 2.1);
  private readonly lamp = new DirectionalLight(0xdde8ff, 0.7);

  constructor() {
    const { sun, lamp } = this;
    sun.castShadow = true;
    sun.shadow.radius = 1.5;
    this.object.add(new HemisphereLight(0xdfe9ff, 0x6a7080, 1), sun, sun.target, lamp);
  }

  /** For a picture whose longer side has so many pixels. */
  setDetail(pixels: number): void {
    const { shadow } = this.sun;
    const side = MathUtils.clamp(MathUtils.ceilPowerOfTwo(1.5 * pixels), SMALLEST_MAP, LARGEST_MAP);
    if (side === shadow.mapSize.x) return;
    shadow.mapSize.set(side, side);
    shadow.dispose();
    shadow.map = null;
  }

  aim({ camera, target, distance }: Orbit): void {
    const { sun, lamp } = this;
    lamp.position.subVectors(camera.position, target);
    // The map grows in steps and moves by whole texels, so that the edges of shadows do not crawl as the camera moves.
    const wanted = SHADOW_REACH * distance * Math.max(1, camera.aspect / 1.5);
    const reach = Math.SQRT2 ** Math.ceil(2 * Math.log2(wanted));
    const texel = (2 * reach) / sun.shadow.mapSize.x;
    sun.target.position.copy(target).applyMatrix4(TO_SUN_AXES).divideScalar(texel).round();
    sun.target.position.multiplyScalar(texel).applyMatrix4(SUN_AXES);
    sun.position.copy(sun.target.position).addScaledVector(TO_SUN, CASTING_REACH * distance);
    const depths = { near: 0, far: 2 * CASTING_REACH * distance };
    Object.assign(sun.shadow.camera, { left: -reach, right: reach, bottom: -reach, top: reach, ...depths });
    sun.shadow.camera.updateProjectionMatrix();
    sun.shadow.normalBias = texel;
  }
}
