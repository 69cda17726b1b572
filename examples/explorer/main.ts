// A third-person character on a mesh level, drawn with three.js. To play it, run this here and open the address:
// npx esbuild main.ts --bundle --format=esm --outdir=. --servedir=. --serve=127.0.0.1:8000
import { castShape } from "saddle-physics/3d";
import { createView } from "saddle-physics/three";
import { MathUtils, Mesh, MeshLambertMaterial, PlaneGeometry, Vector3 } from "three";
import { isDown, readDirections } from "../outdoors/keys.js";
import "../outdoors/page.css";
import { showPhysicsOnKey } from "../outdoors/physics-view.js";
import { createStage, easing, showScore } from "../outdoors/stage.js";
import { createFigure } from "./figure.js";
import { createGame, updateGame } from "./game.js";
import { SEA_LEVEL, START } from "./level.js";

/** m. */
const CAMERA_DISTANCE = 7.5;
const CAMERA_BALL = { type: "sphere", radius: 0.25 } as const;
const CLOSEST_VIEW = 0.9;
const EYE_HEIGHT = 0.6;
/** rad/s, and radians for a pixel. */
const KEY_TURN = 2.2;
const DRAG_TURN = 0.006;
const UP = new Vector3(0, 1, 0);

const game = createGame();
const { physics, level, hero } = game;
const { scene, camera, run } = createStage(28);
const sea = new Mesh(
  new PlaneGeometry(900, 900).rotateX(-Math.PI / 2),
  new MeshLambertMaterial({ color: 0x3db4e0, transparent: true, opacity: 0.85 }),
);
sea.position.y = SEA_LEVEL;
scene.add(level.scenery, sea);

const view = createView(physics, scene, { shapes: false, overlays: [] });
const figure = createFigure();
view.bind(hero.body, figure.root);
view.bindInstances(level.crates.bodies, level.crates.mesh);
for (const [body, object] of level.props) view.bind(body, object);
const updatePhysicsView = showPhysicsOnKey(physics, scene);

const orbit = { yaw: 0, pitch: 0.36, distance: CAMERA_DISTANCE, focus: new Vector3(...START) };
addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
  if (buttons === 0) return;
  orbit.yaw -= DRAG_TURN * movementX;
  orbit.pitch = MathUtils.clamp(orbit.pitch + DRAG_TURN * movementY, -0.1, 1.3);
});

/** It comes in at once when the scenery is between it and the hero, and eases back out. */
function moveCamera(elapsed: number): void {
  const { focus } = orbit;
  const eye = figure.root.position.clone().addScaledVector(UP, EYE_HEIGHT);
  focus.lerp(eye, easing(12, elapsed));
  const direction = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - orbit.pitch, orbit.yaw);
  const hit = castShape(physics, {
    shape: CAMERA_BALL,
    position: eye,
    direction,
    maxDistance: CAMERA_DISTANCE,
    filter: (_, body) => body === level.ground,
  });
  const room = hit?.distance ?? CAMERA_DISTANCE;
  orbit.distance = Math.min(room, MathUtils.lerp(orbit.distance, room, easing(3, elapsed)));
  camera.position.copy(focus).addScaledVector(direction, orbit.distance);
  camera.lookAt(focus);
  figure.root.visible = orbit.distance > CLOSEST_VIEW;
}

function showGems(): void {
  for (const gem of level.gems) level.props.get(gem)?.children[0].rotation.set(0, 2 * physics.time, 0);
  showScore(
    `${level.gems.size === 0 ? "You found them all! " : ""}${game.totalGems - level.gems.size} of ${game.totalGems} gems`,
  );
}

run((elapsed) => {
  orbit.yaw += KEY_TURN * elapsed * (Number(isDown("KeyQ")) - Number(isDown("KeyE")));
  const { forward, right } = readDirections();
  const heading = new Vector3(right, 0, -forward).normalize().applyAxisAngle(UP, orbit.yaw);
  updateGame(game, { heading, jump: isDown("Space") }, elapsed);
  view.update();
  updatePhysicsView();
  figure.animate(game, elapsed);
  moveCamera(elapsed);
  showGems();
  return orbit.focus;
});
showGems();
