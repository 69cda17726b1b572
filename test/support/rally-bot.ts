import { getLocalPoint, getVehicleSpeed, getWorldPoint } from "saddle-physics/3d";
import { updateGame } from "../../examples/rally/game.js";
import { roadAt, shareAt } from "../../examples/rally/track.js";

/** s. The bot chooses its keys this often. */
const FRAME = 0.05;

/** Drives a timed lap with the keys alone, at about `pace` m/s. Returns each frame's keys and what came of them. */
export function driveLap(game, pace = 20) {
  const { physics, car } = game;
  const frames = [];
  while (game.bestLap === undefined) {
    const [x, y, z] = getWorldPoint(physics, car.chassis, [0, 0, 0]);
    const [share, speed] = [shareAt(x, z), getVehicleSpeed(physics, car)];
    const [across, , behind] = getLocalPoint(physics, car.chassis, roadAt(share + 0.035));
    const bearing = Math.atan2(across, -behind);
    const right = Math.abs(bearing) < 0.06 ? 0 : Math.sign(bearing);
    const forward = Math.abs(bearing) > 0.35 && speed > 12 ? -1 : Number(speed < pace);
    updateGame(game, { forward, right, handbrake: false }, FRAME);
    const road = roadAt(share);
    frames.push({
      keys: { KeyW: forward > 0, KeyS: forward < 0, KeyD: right > 0, KeyA: right < 0 },
      share,
      speed,
      offRoad: Math.hypot(x - road.x, z - road.z),
      height: y - road.y,
      uprightness: getWorldPoint(physics, car.chassis, [0, 1, 0])[1] - physics.components.Body.y[car.chassis],
    });
    if (physics.time > 60) throw new Error(`The bot is stuck at ${[x, y, z]}`);
  }
  return frames;
}
