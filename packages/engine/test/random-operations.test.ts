// SEEDS=2000 tries many more sequences, and FIRST_SEED=n starts from the one that failed.
import * as saddle from "../src/index.js";
import { circle } from "./cases/support.js";
import { testRandomOperations } from "./random-operations.js";
import { CHANGES, REACH, addRoom } from "./random-world.js";

testRandomOperations(saddle, {
  changes: CHANGES,
  addRoom,
  ray: { origin: [-5, -3.9], direction: [1, 0.1], sensors: true },
  probe: { shape: circle(0.5), maxDistance: REACH },
  /** Ice, rubber, a belt and a gap, by the place. */
  modifier(contact) {
    const [x, y] = contact.point;
    if (x < -1) contact.friction = 0;
    if (x > 1) contact.restitution = 0.7;
    if (y > 1) contact.surfaceSpeed = contact.normal[0];
    contact.enabled = Math.abs(y) > 0.3;
  },
});
