// The rules. Nothing here draws, so a test can play them.
import {
  type Physics,
  type Point,
  advance,
  bodyActivity,
  contactEvents,
  createPhysics,
  destroyBody,
  getCenterOfMass,
  getUserObject,
  hitEvents,
} from "saddle-physics";
import { carve, explode } from "saddle-physics/destruction";
import { type Aim, type Ammunition, type Catapult, createCatapult, load, release, windDown } from "./catapult.js";
import { BEDROCK, GRAVITY, WATER_LEVEL, createBridge, createCastle, createLand } from "./level.js";
import { type Material, type Piece, label, split, wear } from "./pieces.js";

const AMMUNITION: Ammunition[] = ["boulder", "boulder", "bomb", "boulder", "bomb", "boulder", "bomb"];
const BLAST = { radius: 7, impulse: 20_000 };
const CRATER_RADIUS = 3;
/** A blow that pieces only pass on does this share of its harm, so a tower topples where it would crumble. */
const PASSED_ON = 0.2;
/** m/s. Pieces that close more slowly are only passing a blow on. */
const CLOSING_SPEED = 0.5;
/** m/s. What enters the water more slowly makes no splash. */
const SPLASH_SPEED = 2;
/** s. After the last shot the game waits for all to be still, but no longer than this. */
const LONGEST_WAIT = 10;

export interface Effect {
  kind: "blast" | "splash" | "dust" | "knockout";
  point: Point;
}

export interface Game {
  readonly physics: Physics;
  readonly catapult: Catapult;
  readonly ground: number;
  /** Those still standing. */
  readonly knights: Set<number>;
  /** The next shot is first. */
  readonly ammunition: Ammunition[];
  /** What happened in the last update, to be shown. */
  readonly effects: Effect[];
  outcome: "won" | "lost" | undefined;
}

export function createGame(): Game {
  const physics = createPhysics({ gravity: [0, -GRAVITY] });
  const ground = createLand(physics);
  createBridge(physics);
  const knights = new Set(createCastle(physics));
  const catapult = createCatapult(physics);
  return { physics, catapult, ground, knights, ammunition: [...AMMUNITION], effects: [], outcome: undefined };
}

/** Does nothing while the arm is being wound down. */
export function fire({ physics, catapult, ammunition }: Game, aim: Aim): void {
  if (catapult.shot === undefined) return;
  release(physics, catapult, catapult.shot, aim);
  ammunition.shift();
}

export function updateGame(game: Game, seconds: number): void {
  game.effects.length = 0;
  advance(game.physics, seconds, { afterStep: () => applyRules(game) });
}

function applyRules(game: Game): void {
  const { physics, catapult, knights, ammunition } = game;
  const { y, vy } = physics.components.Body;
  const { moved } = bodyActivity(physics);
  for (const { type, sensor, bodyA, bodyB } of contactEvents(physics)) {
    const body = vy[bodyA] < vy[bodyB] ? bodyA : bodyB;
    if (sensor && type === "begin" && vy[body] < -SPLASH_SPEED)
      game.effects.push({ kind: "splash", point: [getCenterOfMass(physics, body)[0], WATER_LEVEL] });
  }
  for (const body of moved) {
    if (knights.has(body) && y[body] < WATER_LEVEL) knockOut(game, body);
    else if (y[body] < 2 * BEDROCK) destroyBody(physics, body);
  }
  for (const { bodyA, bodyB, impulse, speed, point } of hitEvents(physics)) {
    if (bodyA === catapult.arm || bodyB === catapult.arm) continue;
    for (const body of [bodyA, bodyB]) strike(game, body, speed > CLOSING_SPEED ? impulse : PASSED_ON * impulse, point);
  }

  if (catapult.shot === undefined && ammunition.length > 0 && windDown(physics, catapult))
    load(physics, catapult, ammunition[0]);
  const isOver = ammunition.length === 0 && (moved.length === 0 || physics.time > catapult.windsAt + LONGEST_WAIT);
  game.outcome = knights.size === 0 ? "won" : isOver ? "lost" : game.outcome;
}

function strike(game: Game, body: number, impulse: number, point: Point): void {
  const { physics, effects } = game;
  if (!wear(physics, body, impulse)) return;
  const kind = getUserObject<Piece>(physics, body)?.kind as Material;
  if (kind === "knight") knockOut(game, body);
  else if (kind === "bomb" || kind === "keg") detonate(game, body);
  else {
    effects.push({ kind: "dust", point });
    split(physics, body, kind);
  }
}

function knockOut({ physics, knights, effects }: Game, knight: number): void {
  effects.push({ kind: "knockout", point: getCenterOfMass(physics, knight) });
  knights.delete(knight);
  destroyBody(physics, knight);
}

function detonate(game: Game, bomb: number): void {
  const { physics, ground, effects } = game;
  const position = getCenterOfMass(physics, bomb);
  destroyBody(physics, bomb);
  effects.push({ kind: "blast", point: position });
  if (carve(physics, ground, { shape: { type: "circle", radius: CRATER_RADIUS }, position }).area > 0)
    label(physics, ground, "ground");
  for (const { body, impulse, point } of explode(physics, { position, ...BLAST }))
    strike(game, body, Math.hypot(...impulse), point);
}
