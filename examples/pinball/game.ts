// The rules. Nothing here draws, so a test can play them.
import {
  type Point,
  advance,
  contactEvents,
  destroyBody,
  getUserObject,
  hitEvents,
  overlapShape,
  setBody,
  setJoint,
  setVelocity,
} from "saddle-physics";
import { type Kind, type Part, type Table, createBall, createTable } from "./table.js";

export interface Controls {
  left: boolean;
  right: boolean;
  plunger: boolean;
}

export interface Game extends Table {
  readonly balls: Set<number>;
  /** With the one in play. At 0 the game is over. */
  ballsLeft: number;
  score: number;
  multiplier: number;
  /** The time until which a drained ball comes back, s. It is Infinity before the ball has scored. */
  savedUntil: number;
  controls: Controls;
  /** What happened in the last update, to be shown. */
  readonly news: { text: string; point: Point; isBig: boolean }[];
}

const BALLS = 3;
const POINTS: Partial<Record<Kind, number>> = { sling: 10, bumper: 100, rollover: 250, target: 500 };
const JACKPOT = 5000;
/** s. */
const [SAVE_TIME, TARGET_RESET_TIME] = [8, 1.5];
/** rad/s and N m: the coil, and the spring that brings the flipper back. */
const [COIL, RETURN] = [
  { speed: 42, maxTorque: 1.5 },
  { speed: -16, maxTorque: 0.15 },
];
const PULL = { speed: -0.06, maxForce: 100 };
/** m/s, of a ball that the machine launches itself. */
const AUTO_LAUNCH = 2.6;
const ABOVE_FLIPPERS: Point = [0, 0.42];

export function createGame(): Game {
  const table = createTable();
  const controls = { left: false, right: false, plunger: false };
  const balls = new Set([createBall(table.physics)]);
  return { ...table, balls, ballsLeft: BALLS, score: 0, multiplier: 1, savedUntil: Infinity, controls, news: [] };
}

export function updateGame(game: Game, controls: Controls, seconds: number): void {
  const { physics } = game;
  game.news.length = 0;
  obey(game, controls);
  advance(physics, seconds);
  for (const event of [
    ...hitEvents(physics),
    ...contactEvents(physics).filter(({ type, sensor }) => sensor && type === "begin"),
  ]) {
    const part = getUserObject<Part>(physics, event.bodyA) ?? getUserObject<Part>(physics, event.bodyB);
    if (part) closeSwitch(game, part, event.point);
  }
  raiseTargets(game);
  for (const ball of game.balls) if (physics.components.Body.y[ball] < 0) drain(game, ball);
}

export function partsOf(game: Game, kind: Kind): Part[] {
  return game.parts.filter((part) => part.kind === kind);
}

function obey(game: Game, controls: Controls): void {
  const { physics, flippers, plunger } = game;
  for (const [index, button] of (["left", "right"] as const).entries()) {
    const { speed, maxTorque } = controls[button] ? COIL : RETURN;
    setJoint(physics, flippers[index], { motor: { speed: button === "left" ? speed : -speed, maxTorque } });
    if (controls[button] && !game.controls[button]) shiftLanes(game, button === "left" ? 1 : -1);
  }
  setJoint(physics, plunger, { motor: controls.plunger ? PULL : null });
  game.controls = { ...controls };
}

/** The flipper buttons move the lit lanes, so that a player can put a dark one under the ball. */
function shiftLanes(game: Game, shift: number): void {
  const lanes = partsOf(game, "rollover");
  const lights = lanes.map(({ isLit }) => isLit);
  lanes.forEach((lane, index) => (lane.isLit = lights[(index + shift + lanes.length) % lanes.length]));
}

function closeSwitch(game: Game, part: Part, point: Point): void {
  const { physics, news } = game;
  const points = (POINTS[part.kind] ?? 0) * game.multiplier;
  game.score += points;
  news.push({ text: `${points}`, point, isBig: false });
  part.scoredAt = physics.time;
  if (game.savedUntil === Infinity) game.savedUntil = physics.time + SAVE_TIME;
  if (part.isLit || (part.kind !== "target" && part.kind !== "rollover")) return;

  part.isLit = true;
  if (part.kind === "target") setBody(physics, part.body, { enabled: false });
  const bank = partsOf(game, part.kind);
  if (!bank.every(({ isLit }) => isLit)) return;
  if (part.kind === "target") {
    game.score += JACKPOT * game.multiplier;
    launchBall(game, "MULTIBALL");
  } else {
    for (const lane of bank) lane.isLit = false;
    announce(game, `SCORES ×${++game.multiplier}`);
  }
}

/** Once all are down they rise together, but not through a ball. */
function raiseTargets(game: Game): void {
  const { physics, balls } = game;
  const { x, y } = physics.components.Body;
  const targets = partsOf(game, "target");
  const isClear = (body: number): boolean =>
    overlapShape(physics, { shape: { type: "circle", radius: 0.015 }, position: [x[body], y[body]] }).every(
      (found) => !balls.has(found.body),
    );
  if (
    !targets.every(({ isLit, scoredAt, body }) => isLit && physics.time > scoredAt + TARGET_RESET_TIME && isClear(body))
  )
    return;
  for (const target of targets) {
    target.isLit = false;
    setBody(physics, target.body, { enabled: true });
  }
}

function drain(game: Game, ball: number): void {
  const { physics, balls } = game;
  destroyBody(physics, ball);
  balls.delete(ball);
  if (physics.time < game.savedUntil) return launchBall(game, "BALL SAVED");
  if (balls.size > 0 || --game.ballsLeft === 0) return;
  game.multiplier = 1;
  game.savedUntil = Infinity;
  balls.add(createBall(physics));
  announce(game, `BALL ${BALLS + 1 - game.ballsLeft}`);
}

function launchBall(game: Game, reason: string): void {
  const ball = createBall(game.physics);
  setVelocity(game.physics, ball, [0, AUTO_LAUNCH]);
  game.balls.add(ball);
  announce(game, reason);
}

function announce(game: Game, text: string): void {
  game.news.push({ text, point: ABOVE_FLIPPERS, isBig: true });
}
