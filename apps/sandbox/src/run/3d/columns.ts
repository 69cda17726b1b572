import { NO_ROTATION, type Physics, type Quaternion } from "@saddle/core/3d";

/** The ground, which has the id 0, has none. */
export function rotationOf({ components: { Body } }: Physics, body: number): Quaternion {
  return body === 0 ? NO_ROTATION : [Body.qx[body], Body.qy[body], Body.qz[body], Body.qw[body]];
}
