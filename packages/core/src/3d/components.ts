import type { Column, JointComponent, ShapeComponent } from "../components.js";

/** Where each body is, and how it moves. */
export interface BodyComponent {
  /** Of the body's origin, m. */
  readonly x: Column;
  readonly y: Column;
  readonly z: Column;
  /** Its rotation, as a unit quaternion. */
  readonly qx: Column;
  readonly qy: Column;
  readonly qz: Column;
  readonly qw: Column;
  /** Of the centre of mass, m/s. */
  readonly vx: Column;
  readonly vy: Column;
  readonly vz: Column;
  /** Its angular velocity, in the world's axes, rad/s. */
  readonly wx: Column;
  readonly wy: Column;
  readonly wz: Column;
  /** kg. 0 unless the body is dynamic. */
  readonly mass: Column;
  /** The inertia tensor about the centre of mass, in the body's axes, kg m². 0 for a body that cannot be turned. */
  readonly inertiaXX: Column;
  readonly inertiaYY: Column;
  readonly inertiaZZ: Column;
  readonly inertiaXY: Column;
  readonly inertiaXZ: Column;
  readonly inertiaYZ: Column;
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
 * Two solid shapes that were touching in the last step. The entity of a contact that ends is handed to one that begins,
 * so use `contactEvents`, not bitecs' observers, to see them come and go.
 */
export interface ContactComponent {
  readonly bodyA: Column;
  readonly bodyB: Column;
  readonly shapeA: Column;
  readonly shapeB: Column;
  /** From 1 to 4. Those beyond it have no impulse. */
  readonly pointCount: Column;
  /** From A to B. */
  readonly normalX: Column;
  readonly normalY: Column;
  readonly normalZ: Column;
  /** In the world, m. */
  readonly x1: Column;
  readonly y1: Column;
  readonly z1: Column;
  readonly x2: Column;
  readonly y2: Column;
  readonly z2: Column;
  readonly x3: Column;
  readonly y3: Column;
  readonly z3: Column;
  readonly x4: Column;
  readonly y4: Column;
  readonly z4: Column;
  /** At the start of the step, m. Negative in overlap. */
  readonly separation1: Column;
  readonly separation2: Column;
  readonly separation3: Column;
  readonly separation4: Column;
  /** On B, along the normal, over the step, N s. */
  readonly impulse1: Column;
  readonly impulse2: Column;
  readonly impulse3: Column;
  readonly impulse4: Column;
  /** The size of the impulse across the normal, N s. */
  readonly frictionImpulse: Column;
  /** That impulse on B, in the world's axes. */
  readonly frictionImpulseX: Column;
  readonly frictionImpulseY: Column;
  readonly frictionImpulseZ: Column;
}

/** A world's bitecs components. Each world has its own. */
export interface Components {
  readonly Body: BodyComponent;
  readonly Shape: ShapeComponent;
  readonly Joint: JointComponent;
  /** Contacts become entities from the moment that this is first read; until then they cost nothing. */
  readonly Contact: ContactComponent;
}
