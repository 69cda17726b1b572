/** A body as a force field sees it: at a trial state within the step, which its components do not show. */
export interface FieldBody {
  readonly entity: number;
  /** s. */
  readonly time: number;
  /** Of its centre of mass, m. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Its rotation. */
  readonly qx: number;
  readonly qy: number;
  readonly qz: number;
  readonly qw: number;
  /** m/s. */
  readonly vx: number;
  readonly vy: number;
  readonly vz: number;
  /** In the world's axes, rad/s. */
  readonly wx: number;
  readonly wy: number;
  readonly wz: number;
  /** kg. */
  readonly mass: number;
  readonly gravityScale: number;
}

/** At the centre of mass, N, and about it, N m. Both are in the world's axes. */
export interface FieldForce {
  x: number;
  y: number;
  z: number;
  torqueX: number;
  torqueY: number;
  torqueZ: number;
}

/**
 * Writes the force on a dynamic body into `force`, which arrives zeroed. It is asked several times in a step, so it
 * must change nothing else. Both objects are reused.
 */
export type ForceField = (body: FieldBody, force: FieldForce) => void;
