// The page of the benchmark of drawing with three.js.
import { advance, listBodies, loadScene } from "@saddle/engine/3d";
import { buildGalleryScene } from "@saddle/gallery/3d";
import { createView } from "@saddle/three";
import { DirectionalLight, Group, InstancedMesh, Object3D, PerspectiveCamera, Scene, WebGLRenderer } from "three";
import { TIME_STEP } from "../engines/engine.js";
import { timeOf } from "../jobs/clock.js";

/** The least of the timed frames, ms. */
export interface DrawTimes {
  step: number;
  /** Of a view that draws the bodies, of one with all bound to an instanced mesh, and of one with an object on each. */
  update: number;
  instances: number;
  objects: number;
  render: number;
  /** In the last frame, with those for shadows. */
  drawCalls: number;
  /** Bodies whose pose changed in the last frame. Those that keep theirs cost less to draw. */
  moving: number;
}

/** Steps until the bodies have met, frames for the compiler to settle, and frames that are timed. */
const [SETTLING, WARMUP, TIMED] = [90, 20, 40];

/** Without a GPU each takes seconds, so few frames are rendered. */
const RENDERED = 6;

/** A busy machine interrupts a long step more often than a short frame, so medians would flatter the drawing. */
const least = (times: number[]): number => Math.min(...times.slice(-TIMED));

export function measure(name: string, count: number): DrawTimes {
  const physics = loadScene(buildGalleryScene(name, { count }), { sleep: false });
  const renderer = new WebGLRenderer();
  renderer.shadowMap.enabled = true;
  const scene = new Scene().add(Object.assign(new DirectionalLight(), { castShadow: true }));
  const camera = new PerspectiveCamera().translateZ(80);
  const [drawn, instanced, bound] = [scene, new Group(), new Group()].map((parent) => createView(physics, parent));
  const bodies = listBodies(physics);
  instanced.bindInstances(bodies, new InstancedMesh(undefined, undefined, bodies.length));
  for (const body of bodies) bound.bind(body, new Object3D());
  for (let step = 0; step < SETTLING; step++) advance(physics, TIME_STEP);

  const frames: number[][] = [];
  let moving = 0;
  while (frames.length < WARMUP + TIMED) {
    const before = new Float64Array(physics.components.Body.y);
    frames.push([
      timeOf(() => advance(physics, TIME_STEP)),
      ...[drawn, instanced, bound].map((view) => timeOf(() => view.update())),
    ]);
    moving = before.filter((y, body) => y !== physics.components.Body.y[body]).length;
  }
  const renders = Array.from({ length: RENDERED }, () => {
    advance(physics, TIME_STEP);
    drawn.update();
    const time = timeOf(() => renderer.render(scene, camera));
    // Waits for the GPU, whose work is not script time, and whose backlog would stall the next frame's calls.
    const gl = renderer.getContext();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return time;
  });
  const [step, update, instances, objects] = frames[0].map((_, part) => least(frames.map((frame) => frame[part])));
  return { step, update, instances, objects, render: least(renders), moving, drawCalls: renderer.info.render.calls };
}
