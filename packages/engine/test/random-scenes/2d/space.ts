import * as saddle from "../../../src/index.js";
import { turned } from "../../cases/support.js";
import { FAMILIES } from "./families.js";

/** A spin, an inertia and an angular momentum have one part each. */
export const plane = {
  saddle,
  families: FAMILIES,
  heading: {},
  axes: ["x", "y"],
  inertiaColumns: ["inertia"],
  attitudeOf: (Body, id) => ({ angle: Body.angle[id] }),
  spinOf: (Body, id) => [Body.angularVelocity[id]],
  turn: ({ attitude }, vector) => turned(vector, attitude.angle),
  turnBack: ({ attitude }, vector) => turned(vector, -attitude.angle),
  cross: (a, b) => [a[0] * b[1] - a[1] * b[0]],
  spinMomentum: ({ spin }, inertia) => [inertia[0] * spin[0]],
};
