// The hero's model. The view places its root; it turns and swings its limbs within that.
import { BoxGeometry, CapsuleGeometry, Group, SphereGeometry, type Mesh } from "three";
import { model, type Place } from "../outdoors/landscape.js";
import { easing } from "../outdoors/stage.js";
import { RUN_SPEED, type Game } from "./game.js";

/** 1/s. */
const TURN_RATE = 14;
/** Radians of a stride's cycle in a metre. */
const CADENCE = 2.4;

const [COAT, SKIN, DARK] = [0xff6b4a, 0xffd9b3, 0x2b2138];

/** It hangs from its origin. */
const limb = (color: number, at: Place): Mesh =>
  model(new CapsuleGeometry(0.09, 0.34).translate(0, -0.22, 0), color, at);

export function createFigure(): { root: Group; animate(game: Game, elapsed: number): void } {
  const legs = [-0.13, 0.13].map((x) => limb(DARK, [x, -0.28, 0]));
  const arms = [0.33, -0.33].map((x) => limb(COAT, [x, 0.2, 0]));
  const figure = new Group().add(
    ...legs,
    ...arms,
    model(new CapsuleGeometry(0.25, 0.22), COAT, [0, -0.02, 0]),
    model(new SphereGeometry(0.23), SKIN, [0, 0.5, 0]),
    model(new SphereGeometry(0.25, 16, 8, 0, 2 * Math.PI, 0, 1.45), 0x118ab2, [0, 0.53, 0]),
    model(new BoxGeometry(0.3, 0.04, 0.2), 0x118ab2, [0, 0.57, -0.28]),
    model(new BoxGeometry(0.36, 0.4, 0.18), 0x8a5a3b, [0, 0.05, 0.28]),
    ...[-0.08, 0.08].map((x) => model(new SphereGeometry(0.03), DARK, [x, 0.48, -0.21])),
  );
  let stride = 0;

  function animate({ velocity, airTime }: Game, elapsed: number): void {
    const speed = Math.hypot(velocity.x, velocity.z);
    const turn = Math.atan2(-velocity.x, -velocity.z) - figure.rotation.y;
    if (speed > 0.5) figure.rotation.y += easing(TURN_RATE, elapsed) * Math.atan2(Math.sin(turn), Math.cos(turn));
    stride += CADENCE * speed * elapsed;
    const swing = airTime > 0 ? 0.7 : (speed / RUN_SPEED) * Math.sin(stride);
    for (const [left, right] of [legs, arms]) [left.rotation.x, right.rotation.x] = [swing, -swing];
  }
  return { root: new Group().add(figure), animate };
}
