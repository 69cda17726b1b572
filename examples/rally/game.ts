// The rules. Nothing here draws or reads a key, so it runs in Node too.
import {
  advance,
  contactEvents,
  createBody,
  createPhysics,
  createVehicle,
  driveVehicle,
  getVehicleSpeed,
  getWorldPoint,
  setPose,
  setVelocity,
  type Physics,
  type Vehicle,
} from "saddle-physics/3d";
import { MathUtils, Object3D } from "three";
import { buildTrack, onRoad, shareAt, type Track } from "./track.js";

/** m. The car faces -z. */
export const WHEEL_RADIUS = 0.42;
const WHEELS = [-1.3, 1.3].flatMap((z) => [-0.95, 0.95].map((x) => [x, -0.35, z] as const));
const RIDE_HEIGHT = 1;
/** A car below this has gone over the edge of the world. */
const LOST_HEIGHT = -20;
/** Of a lap. */
const START = -0.03;
/** m/s. Above this, the key for the other way brakes. */
const CREEP_SPEED = 1;
/** Of the full lock, a second. A key is all or nothing, and a steering wheel is not. */
const STEERING_RATE = 4;

export interface Controls {
  /** Each from -1 to 1. */
  forward: number;
  right: number;
  handbrake: boolean;
}

export interface Game {
  physics: Physics;
  track: Track;
  car: Vehicle;
  steering: number;
  /** Gates driven through, in their order. */
  passed: number;
  /** s. */
  lapStart: number | undefined;
  bestLap: number | undefined;
}

export function createGame(): Game {
  const physics = createPhysics();
  const track = buildTrack(physics);
  const chassis = createBody(physics, {
    mass: 1000,
    centerOfMass: [0, -0.3, 0],
    shapes: [
      { type: "box", width: 1.5, height: 0.3, depth: 3.7, radius: 0.1, friction: 0.2 },
      { type: "box", width: 1.3, height: 0.4, depth: 1.7, radius: 0.1, center: [0, 0.5, 0.3], friction: 0.2 },
    ],
  });
  const wheels = WHEELS.map((position) => ({ position, radius: WHEEL_RADIUS, steers: position[2] < 0 }));
  // An arcade car grips better than a real one.
  const car = createVehicle(physics, {
    chassis,
    wheels,
    tyres: { friction: 3 },
    acceleration: 7,
    braking: 11,
    cornering: 11,
    maxSpeed: 32,
  });
  const game = { physics, track, car, steering: 0, passed: 0, lapStart: undefined, bestLap: undefined };
  putOnRoad(game, START);
  return game;
}

/** Stands the car on the road: by default, where it is nearest. */
export function putOnRoad({ physics, car }: Game, share?: number): void {
  const { x, z } = physics.components.Body;
  const place = onRoad(new Object3D(), share ?? shareAt(x[car.chassis], z[car.chassis])).translateY(RIDE_HEIGHT);
  setPose(physics, car.chassis, place.position, place.quaternion);
  car.wheels.forEach(({ body }, index) =>
    setPose(physics, body, getWorldPoint(physics, car.chassis, WHEELS[index]), place.quaternion),
  );
  for (const body of [car.chassis, ...car.wheels.map((wheel) => wheel.body)])
    setVelocity(physics, body, [0, 0, 0], [0, 0, 0]);
}

/** Call it once a frame. */
export function updateGame(game: Game, controls: Controls, elapsed: number): void {
  advance(game.physics, elapsed, { beforeStep: (_, dt) => drive(game, controls, dt) });
  if (game.physics.components.Body.y[game.car.chassis] < LOST_HEIGHT) putOnRoad(game);
  const { gates } = game.track;
  for (const { type, bodyA, bodyB } of contactEvents(game.physics)) {
    const bodies = [bodyA, bodyB];
    if (type === "begin" && bodies.includes(game.car.chassis) && bodies.includes(gates[game.passed % gates.length]))
      passGate(game);
  }
}

function drive(game: Game, { forward, right, handbrake }: Controls, dt: number): void {
  const isBraking = forward * getVehicleSpeed(game.physics, game.car) < -CREEP_SPEED;
  game.steering += MathUtils.clamp(right - game.steering, -STEERING_RATE * dt, STEERING_RATE * dt);
  driveVehicle(game.physics, game.car, {
    throttle: isBraking ? 0 : forward,
    brake: Number(isBraking),
    steering: game.steering,
    handbrake,
  });
}

function passGate(game: Game): void {
  const { time } = game.physics;
  if (game.passed++ % game.track.gates.length > 0) return;
  if (game.lapStart !== undefined) game.bestLap = Math.min(game.bestLap ?? Infinity, time - game.lapStart);
  game.lapStart = time;
}
