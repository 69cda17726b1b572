import { length } from "../math/vector";
import { Floats, floatsAt } from "../storage/list";
import { RigidBody } from "./rigid-body";

/** The part of a constraint that has coordinates. Its forces and errors are along its measure, or along x and y for a point. */
@unmanaged
export class ConstraintVectors {
  /** Of an axis, in A's coordinates. */
  axisX: f64 = 0;
  axisY: f64 = 0;
  /** Its mean force over the last step, impacts included. */
  load: f32 = 0;
  loadY: f32 = 0;
  /** What this step's impacts have added to that. */
  impactForce: f32 = 0;
  impactForceY: f32 = 0;
  /** The force that it ended the last step with, on B. */
  force: f32 = 0;
  forceY: f32 = 0;
  /** Error that no load explains. The solver is not shown it. */
  slack: f32 = 0;
  slackY: f32 = 0;
  /** In body coordinates. */
  anchorAX: f64 = 0;
  anchorAY: f64 = 0;
  anchorBX: f64 = 0;
  anchorBY: f64 = 0;

  @inline
  get loads(): Floats {
    return floatsAt(this, offsetof<ConstraintVectors>("load"));
  }

  @inline
  get impactForces(): Floats {
    return floatsAt(this, offsetof<ConstraintVectors>("impactForce"));
  }

  @inline
  get forces(): Floats {
    return floatsAt(this, offsetof<ConstraintVectors>("force"));
  }

  @inline
  get slacks(): Floats {
    return floatsAt(this, offsetof<ConstraintVectors>("slack"));
  }

  get loadSize(): f64 {
    return length(this.load, this.loadY);
  }

  get forceSize(): f64 {
    return length(this.force, this.forceY);
  }

  get slackSize(): f64 {
    return length(this.slack, this.slackY);
  }

  get isLoaded(): bool {
    return this.force !== 0 || this.forceY !== 0;
  }

  get wasHit(): bool {
    return this.impactForce !== 0 || this.impactForceY !== 0;
  }

  /** x and y, as two f64 lanes. */
  @inline
  get anchorA(): v128 {
    return v128.load(changetype<usize>(this), offsetof<ConstraintVectors>("anchorAX"));
  }

  @inline
  get anchorB(): v128 {
    return v128.load(changetype<usize>(this), offsetof<ConstraintVectors>("anchorBX"));
  }

  /** The lever of one of its anchors on that anchor's body, in radii of gyration, and squared. */
  anchorLeverage(body: RigidBody, isA: bool): f64 {
    const x = (isA ? this.anchorAX : this.anchorBX) - body.localCenterX;
    const y = (isA ? this.anchorAY : this.anchorBY) - body.localCenterY;
    return ((x * x + y * y) * body.inverseInertia) / body.inverseMass;
  }
}
