// SEEDS=2000 tries many more sequences, and FIRST_SEED=n starts from the one that failed.
import * as saddle from "../../src/3d/index.js";
import { testRandomOperations } from "../random-operations.js";
import { REACH } from "../random-world.js";
import { CHANGES, addRoom } from "./random-world.js";
import { sphere } from "./support.js";

testRandomOperations(saddle, {
  changes: CHANGES,
  addRoom,
  ray: { origin: [-5, -3.9, 0], direction: [1, 0.1, 0.05], sensors: true },
  probe: { shape: sphere(0.5), maxDistance: REACH },
  /** Ice, rubber and a gap, by the place. */
  modifier(contact) {
    const [x, y, z] = contact.point;
    if (x < -1) contact.friction = 0;
    if (z > 1) contact.restitution = 0.7;
    contact.enabled = Math.abs(y) > 0.3;
  },
});
