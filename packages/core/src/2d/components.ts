import type { Column, JointComponent, ShapeComponent } from "../components.js";

/** Where each body is, and how it moves. */
export interface BodyComponent {
  /** Of the body's origin, m. */
  readonly x: Column;
  readonly y: Column;
  /** rad. It is not wrapped. */
  readonly angle: Column;
  /** Of the centre of mass, m/s. */
  readonly vx: Column;
  readonly vy: Column;
  /** rad/s. */
  readonly angularVelocity: Column;
  /** kg. 0 unless the body is dynamic. */
  readonly mass: Column;
  /** About the centre of mass, kg m². 0 for a body that cannot be turned. */
  readonly inertia: Column;
  /** 0 unless the body is dynamic. */
  readonly gravityScale: Column;
  /** An index into `BODY_TYPES`. */
  readonly type: Column;
  /** 1 or 0. */
  readonly awake: Column;
  /** The built-in solver that last moved it, as an index into `SOLVER_NAMES`; 0 if none has. */
  readonly solver: Column;
}

/**
 * Two solid shapes that were touching in the last step. A concave shape or a chain has a contact for each part that
 * touches. The entity of a contact that ends is handed to one that begins, so use `contactEvents`, not bitecs'
 * observers, to see them come and go.
 */
export interface ContactComponent {
  readonly bodyA: Column;
  readonly bodyB: Column;
  readonly shapeA: Column;
  readonly shapeB: Column;
  /** 1 or 2. With one, the second point repeats the first and has no impulse. */
  readonly pointCount: Column;
  /** From A to B. */
  readonly normalX: Column;
  readonly normalY: Column;
  /** In the world, m. */
  readonly x1: Column;
  readonly y1: Column;
  readonly x2: Column;
  readonly y2: Column;
  /**
   * At the start of the step, m. Negative in overlap. Of an overlap that the bodies were put in, no more than 5% of the
   * thinner one shows: the rest is being removed by displacement, and bears no force.
   */
  readonly separation1: Column;
  readonly separation2: Column;
  /** On B, along the normal, over the step, N s. */
  readonly impulse1: Column;
  readonly impulse2: Column;
  /** On B, along (normalY, −normalX), N s. */
  readonly frictionImpulse: Column;
}

/** A world's bitecs components. Each world has its own. */
export interface Components {
  readonly Body: BodyComponent;
  readonly Shape: ShapeComponent;
  readonly Joint: JointComponent;
  /** Contacts become entities from the moment that this is first read; until then they cost nothing. */
  readonly Contact: ContactComponent;
}
