// A car on a mesh level, drawn with three.js. To drive it, run this here and open the address:
// npx esbuild main.ts --bundle --format=esm --outdir=. --servedir=. --serve=127.0.0.1:8000
import { getVehicleSpeed } from "saddle-physics/3d";
import { createView } from "saddle-physics/three";
import { Vector3 } from "three";
import { isDown, readDirections } from "../outdoors/keys.js";
import "../outdoors/page.css";
import { showPhysicsOnKey } from "../outdoors/physics-view.js";
import { createStage, easing, showScore } from "../outdoors/stage.js";
import { createChassisModel, createWheelModel } from "./car-model.js";
import { createGame, putOnRoad, updateGame } from "./game.js";
import { heightAt } from "./track.js";

/** m. */
const CAMERA_DISTANCE = 8;
const CAMERA_HEIGHT = 3.2;
const CAMERA_CLEARANCE = 1;
const LOOK_HEIGHT = 1.4;
/** 1/s. */
const CAMERA_RATE = 4;

const game = createGame();
const { physics, track, car } = game;
const { scene, camera, run } = createStage(55);
scene.add(track.scenery);

const view = createView(physics, scene, { shapes: false, overlays: [] });
const chassis = createChassisModel();
view.bind(car.chassis, chassis);
for (const { body } of car.wheels) view.bind(body, createWheelModel());
for (const { bodies, mesh } of track.props) view.bindInstances(bodies, mesh);
view.update();
const updatePhysicsView = showPhysicsOnKey(physics, scene);
addEventListener("keydown", ({ code, repeat }) => code === "KeyR" && !repeat && putOnRoad(game));

const behind = chassis.getWorldDirection(new Vector3());

/** It swings round after the car, stays level when that does not, and keeps above the hills. */
function moveCamera(elapsed: number): void {
  behind.lerp(chassis.getWorldDirection(new Vector3()), easing(CAMERA_RATE, elapsed)).setY(0).normalize();
  const { position } = camera;
  position.copy(chassis.position).addScaledVector(behind, CAMERA_DISTANCE).y += CAMERA_HEIGHT;
  position.y = Math.max(position.y, heightAt(position.x, position.z) + CAMERA_CLEARANCE);
  camera.lookAt(chassis.position.x, chassis.position.y + LOOK_HEIGHT, chassis.position.z);
}

function showTimes(): void {
  const { lapStart, bestLap, passed } = game;
  const { length } = track.gates;
  const parts = [
    `${Math.abs(3.6 * getVehicleSpeed(physics, car)).toFixed(0)} km/h`,
    lapStart === undefined
      ? "Drive through the red gate"
      : `Gate ${((passed - 1) % length) + 1} of ${length} · ${(physics.time - lapStart).toFixed(1)} s`,
  ];
  showScore([...parts, ...(bestLap ? [`Best lap ${bestLap.toFixed(2)} s`] : [])].join(" · "));
}

run((elapsed) => {
  updateGame(game, { ...readDirections(), handbrake: isDown("Space") }, elapsed);
  view.update();
  updatePhysicsView();
  moveCamera(elapsed);
  showTimes();
  return chassis.position.clone().addScaledVector(behind, -20);
});
showTimes();
