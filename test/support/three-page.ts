// The three.js views on WebGL, as a page for test/three.test.ts.
import { createBody, createJoint, createPhysics, destroyBody, restore, setPose, snapshot } from "saddle-physics/3d";
import { createSceneView, createView } from "saddle-physics/three";
import {
  AmbientLight,
  BoxGeometry,
  DirectionalLight,
  InstancedMesh,
  MeshBasicMaterial,
  OrthographicCamera,
  REVISION,
  Scene,
  WebGLRenderer,
} from "three";

export { REVISION };

const CUBE = { type: "box", width: 1, height: 1, depth: 1 } as const;

/** Looks down the z axis at three cells, whose middles are at x = -2, 0 and 2. */
function createStage() {
  const renderer = new WebGLRenderer();
  renderer.setSize(60, 20);
  renderer.shadowMap.enabled = true;
  const scene = new Scene().add(new AmbientLight(0xffffff, Math.PI));
  const camera = new OrthographicCamera(-3, 3, 1, -1, -10, 10);
  const colors = (): number[][] => {
    renderer.render(scene, camera);
    const gl = renderer.getContext();
    return [10, 30, 50].map((x) => {
      const pixel = new Uint8Array(4);
      gl.readPixels(x, 10, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return [...pixel.subarray(0, 3)];
    });
  };
  /** For each cell, its channels that are bright in capitals, and those that are dim in small letters. */
  const look = (): string =>
    colors()
      .map((color) => color.map((level, i) => (level > 200 ? "RGB"[i] : level > 65 ? "rgb"[i] : "-")).join(""))
      .join(" ");
  return { renderer, scene, look };
}

export function showWorld() {
  const { renderer, scene, look } = createStage();
  const physics = createPhysics();
  const colors = new Map<number, number>();
  const view = createView(physics, scene, { color: (body) => colors.get(body) });
  const add = (color, x, shape) => {
    const body = createBody(physics, { position: [x, 0, 0], mass: 1, shapes: [shape] });
    colors.set(body, color);
    return body;
  };
  const seen = {};
  const note = (name) => {
    view.update();
    seen[name] = look();
  };

  note("empty");
  const [box, hull] = [add(0xff0000, -2, CUBE), add(0x00ff00, 2, { ...CUBE, radius: 0.2 })];
  note("created");
  setPose(physics, hull, [0, 0, 0]);
  note("moved");
  for (let i = 0; i < 100; i++) for (const radius of [0, i / 200]) add(0xffffff, 9 + i, { ...CUBE, radius });
  add(0x0000ff, 2, { ...CUBE, sensor: true });
  note("grown");
  seen["calls"] = renderer.info.render.calls;
  const saved = snapshot(physics);
  createJoint(physics, { type: "rope", bodyB: box, anchorA: [-2, 0, -5] });
  note("jointed");
  restore(physics, saved);
  const mesh = new InstancedMesh(new BoxGeometry(), new MeshBasicMaterial({ color: 0xffff00 }), 2);
  view.bindInstances([box, hull], mesh);
  note("bound");
  destroyBody(physics, box);
  note("destroyed");
  restore(physics, saved);
  note("restored");
  mesh.removeFromParent().geometry.dispose();
  mesh.material.dispose();
  view.destroy();
  note("viewDestroyed");
  const preview = createSceneView(scene);
  preview.draw(
    {
      dimensions: 3,
      bodies: [{ position: [2, 0, 0], shapes: [{ type: "capsule", a: [0, 0, 0], b: [0, 0, 1], radius: 0.5 }] }],
    },
    () => 0xff00ff,
  );
  note("scene");
  preview.destroy();
  return { ...seen, held: { geometries: renderer.info.memory.geometries, programs: renderer.info.programs!.length } };
}

/** A wall, lit at a slant past a box and a hull that are out of the picture. */
export function showShadows() {
  const { scene, look } = createStage();
  const sun = new DirectionalLight(0xffffff, 5);
  sun.position.set(0, 5, 5);
  sun.castShadow = true;
  scene.clear().add(sun);
  const physics = createPhysics();
  const shapes = [
    { type: "box", width: 9, height: 9, depth: 1, center: [0, 0, -0.5] },
    { ...CUBE, center: [-2, 3, 3] },
    { ...CUBE, center: [0, 3, 3], sensor: true },
    { ...CUBE, center: [2, 3, 3], radius: 0.1 },
  ];
  createBody(physics, { shapes });
  createView(physics, scene, { color: () => 0xffffff });
  return look();
}
