// A renderer, a sun and a sky, for the explorer and the rally.
import {
  BackSide,
  Color,
  DirectionalLight,
  Float32BufferAttribute,
  Fog,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Scene,
  SphereGeometry,
  Vector3,
  WebGLRenderer,
} from "three";

const [HAZE, ZENITH] = [0xdff1f8, 0x5ab4f0];
/** m. */
const SUN_OFFSET = new Vector3(-30, 50, 24);

export interface Stage {
  scene: Scene;
  camera: PerspectiveCamera;
  /** Calls `update` with the seconds since the last frame, and then draws. It returns where shadows are needed. */
  run(update: (elapsed: number) => Vector3): void;
}

/** `reach` is how far from the player there are shadows, m. */
export function createStage(reach: number): Stage {
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.shadowMap.enabled = true;
  document.body.prepend(renderer.domElement);
  const camera = new PerspectiveCamera(55, 1, 0.1, 20 * reach);
  const resize = (): void => {
    renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    renderer.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  };
  addEventListener("resize", resize);
  resize();

  const sun = new DirectionalLight(0xfff2dc, 2.3);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(2048);
  sun.shadow.normalBias = reach / 500;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, bottom: -reach, top: reach });
  const scene = new Scene().add(sun, sun.target, new HemisphereLight(0xd6ecff, 0x8f8468, 1.5));
  const sky = createSky(camera.far / 2);
  scene.add(sky).fog = new Fog(HAZE, 1.5 * reach, 6 * reach);

  function run(update: (elapsed: number) => Vector3): void {
    let last = performance.now();
    renderer.setAnimationLoop(() => {
      const now = performance.now();
      sun.target.position.copy(update((now - last) / 1000));
      sun.position.addVectors(sun.target.position, SUN_OFFSET);
      sky.position.copy(camera.position);
      last = now;
      renderer.render(scene, camera);
    });
  }
  return { scene, camera, run };
}

/** Hazy up to the horizon, so that the land fades into it. */
function createSky(radius: number): Mesh {
  const geometry = new SphereGeometry(radius, 24, 32);
  const normals = geometry.getAttribute("normal");
  const colors = Array.from({ length: normals.count }, (_, i) => [
    ...new Color(HAZE).lerp(new Color(ZENITH), 1 - (1 - Math.max(0, normals.getY(i))) ** 5),
  ]);
  geometry.setAttribute("color", new Float32BufferAttribute(colors.flat(), 3));
  return new Mesh(geometry, new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false }));
}

export function showScore(text: string): void {
  const score = document.querySelector("output");
  if (score && score.value !== text) score.value = text;
}

/** The share of the way to its goal that something covers in a frame, when it closes in at `rate`, 1/s. */
export const easing = (rate: number, elapsed: number): number => 1 - Math.exp(-rate * elapsed);
