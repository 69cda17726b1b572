// The rules. Nothing here draws or reads a key, so it runs in Node too.
import {
  advance,
  contactEvents,
  createCharacter,
  createPhysics,
  destroyBody,
  moveCharacter,
  setPose,
  type Character,
  type Physics,
} from "saddle-physics/3d";
import { Vector3 } from "three";
import { SEA_LEVEL, START, buildLevel, type Level } from "./level.js";

/** m/s². Stronger than Earth's, as jumps feel slow otherwise. */
const GRAVITY = 24;
/** m/s. */
export const RUN_SPEED = 6;
const JUMP_SPEED = 8.5;
/** m/s². */
const GROUND_ACCELERATION = 50;
const AIR_ACCELERATION = 22;
/** s. A jump still counts this long after leaving a ledge, or when pressed this long before landing. */
const FORGIVENESS = 0.12;
/** m. */
const WADING_DEPTH = 0.6;

export interface Controls {
  /** Level, in the world's axes, and at most 1 long. */
  heading: Vector3;
  jump: boolean;
}

export interface Game {
  physics: Physics;
  level: Level;
  hero: Character;
  /** m/s, apart from what carries the hero. */
  velocity: Vector3;
  /** s since the hero left the ground, and since the jump key was pressed. */
  airTime: number;
  pressTime: number;
  totalGems: number;
}

export function createGame(): Game {
  const physics = createPhysics({ gravity: [0, -GRAVITY, 0] });
  const level = buildLevel(physics);
  const hero = createCharacter(physics, {
    position: START,
    shape: { type: "capsule", a: [0, -0.4, 0], b: [0, 0.4, 0], radius: 0.35 },
    mass: 60,
    stepHeight: 0.3,
    snapDistance: 0.35,
  });
  return { physics, level, hero, velocity: new Vector3(), airTime: 0, pressTime: 0, totalGems: level.gems.size };
}

/** Call it once a frame. */
export function updateGame(game: Game, controls: Controls, elapsed: number): void {
  const { physics, level, hero } = game;
  advance(physics, elapsed, { beforeStep: (_, dt) => moveHero(game, controls, dt) });
  for (const { type, bodyA, bodyB } of contactEvents(physics)) {
    const other = bodyA === hero.body ? bodyB : bodyB === hero.body ? bodyA : undefined;
    // The view takes a gem's model away with its body.
    if (type === "begin" && other !== undefined && level.gems.delete(other)) destroyBody(physics, other);
  }
  if (physics.components.Body.y[hero.body] < SEA_LEVEL - WADING_DEPTH) {
    setPose(physics, hero.body, START);
    game.velocity.set(0, 0, 0);
  }
}

function moveHero(game: Game, { heading, jump }: Controls, dt: number): void {
  const { velocity } = game;
  const change = heading.clone().multiplyScalar(RUN_SPEED).sub(velocity).setY(0);
  velocity.add(change.clampLength(0, (game.airTime === 0 ? GROUND_ACCELERATION : AIR_ACCELERATION) * dt));
  // Letting go of the key cuts a jump short.
  velocity.y -= GRAVITY * dt * (velocity.y > 0 && !jump ? 2.5 : 1);

  game.pressTime = jump ? game.pressTime + dt : 0;
  if (jump && game.pressTime < FORGIVENESS && game.airTime < FORGIVENESS) {
    velocity.y = JUMP_SPEED;
    game.pressTime = game.airTime = Infinity;
  }
  const move = moveCharacter(game.physics, game.hero, velocity, dt);
  velocity.fromArray(move.velocity);
  game.airTime = move.ground ? 0 : game.airTime + dt;
}
