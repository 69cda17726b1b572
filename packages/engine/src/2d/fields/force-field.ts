/** A body as a force field sees it: at a trial state within the step, which its components do not show. */
export interface FieldBody {
  readonly entity: number;
  /** s. */
  readonly time: number;
  /** Of its centre of mass, m. */
  readonly x: number;
  readonly y: number;
  /** rad. */
  readonly angle: number;
  /** m/s. */
  readonly vx: number;
  readonly vy: number;
  /** rad/s. */
  readonly angularVelocity: number;
  /** kg. */
  readonly mass: number;
  readonly gravityScale: number;
}

/** At the centre of mass, N, and about it, N m. */
export interface FieldForce {
  x: number;
  y: number;
  torque: number;
}

/**
 * Writes the force on a dynamic body into `force`, which arrives zeroed. It is asked several times in a step, so it
 * must change nothing else. Both objects are reused.
 */
export type ForceField = (body: FieldBody, force: FieldForce) => void;
