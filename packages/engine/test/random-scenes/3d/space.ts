import { quat, vec3 } from "gl-matrix";
import * as saddle from "../../../src/3d/index.js";
import { dot } from "../parts.js";
import { JOINTED_FAMILIES } from "./jointed-families.js";
import { LOOSE_FAMILIES } from "./loose-families.js";
import { turned } from "./parts.js";

const turn = ({ attitude }, vector) => turned(vector, attitude.rotation);
const turnBack = ({ attitude }, vector) => turned(vector, quat.conjugate([], attitude.rotation));

export const space = {
  saddle,
  families: { ...LOOSE_FAMILIES, ...JOINTED_FAMILIES },
  heading: { dimensions: 3 },
  axes: ["x", "y", "z"],
  inertiaColumns: ["XX", "YY", "ZZ", "XY", "XZ", "YZ"].map((part) => `inertia${part}`),
  attitudeOf: (Body, id) => ({ rotation: [Body.qx[id], Body.qy[id], Body.qz[id], Body.qw[id]] }),
  spinOf: (Body, id) => [Body.wx[id], Body.wy[id], Body.wz[id]],
  turn,
  turnBack,
  cross: (a, b) => vec3.cross([], a, b),
  spinMomentum(state, [xx, yy, zz, xy, xz, yz]) {
    const tensor = [
      [xx, xy, xz],
      [xy, yy, yz],
      [xz, yz, zz],
    ];
    const spin = turnBack(state, state.spin);
    return turn(
      state,
      tensor.map((row) => dot(row, spin)),
    );
  },
};
