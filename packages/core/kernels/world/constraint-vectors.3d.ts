import { mul } from "../math/lanes";
import {
  Rotation,
  Vec3,
  Vector,
  cross,
  dot,
  lanesAt,
  lengthOf,
  sumOf,
  unitAxis,
  unrotated,
  vec3At,
  vectorAt,
} from "../math/vector";
import { Floats, floatsAt } from "../storage/list";
import { RigidBody } from "./rigid-body";

/** Which angle a constraint measures, between a frame in each of its bodies. @shared */
export const enum AngleKind {
  /** Of B's y about A's x, from A's y. It counts whole turns. */
  Azimuth,
  /** B's x along the constraint's axis: the sine of how far it leans that way. */
  Lean,
  /** B's turn about x once its swing is taken out, within half a turn. */
  Twist,
  /** Between the two x axes. */
  Swing,
  /** B's rotation vector, along the constraint's axis. */
  Turn,
}

/** The part of a constraint that has coordinates. Its forces and errors are along its measure, or along x, y and z for a point. */
@unmanaged
export class ConstraintVectors {
  /** In body coordinates. */
  anchorAX: f64 = 0;
  anchorAY: f64 = 0;
  anchorAZ: f64 = 0;
  anchorBX: f64 = 0;
  anchorBY: f64 = 0;
  anchorBZ: f64 = 0;
  /** Its mean force over the last step, impacts included. */
  load: f32 = 0;
  loadY: f32 = 0;
  loadZ: f32 = 0;
  /** What this step's impacts have added to that. */
  impactForce: f32 = 0;
  impactForceY: f32 = 0;
  impactForceZ: f32 = 0;
  /** The force that it ended the last step with, on B. */
  force: f32 = 0;
  forceY: f32 = 0;
  forceZ: f32 = 0;
  /** Error that no load explains. The solver is not shown it. */
  slack: f32 = 0;
  slackY: f32 = 0;
  slackZ: f32 = 0;
  /** In A's coordinates or, for an angle, in those of A's frame. */
  axisX: f32 = 0;
  axisY: f32 = 0;
  axisZ: f32 = 0;
  angleKind: u8 = 0;
  /** For an angle: a rotation in each body. */
  frameAX: f32 = 0;
  frameAY: f32 = 0;
  frameAZ: f32 = 0;
  frameAW: f32 = 0;
  frameBX: f32 = 0;
  frameBY: f32 = 0;
  frameBZ: f32 = 0;
  frameBW: f32 = 0;
  /** An azimuth is taken to be within half a turn of this. */
  lastAngle: f64 = 0;

  @inline get loads(): Floats {
    return floatsAt(this, offsetof<ConstraintVectors>("load"));
  }

  @inline get impactForces(): Floats {
    return floatsAt(this, offsetof<ConstraintVectors>("impactForce"));
  }

  @inline get forces(): Floats {
    return floatsAt(this, offsetof<ConstraintVectors>("force"));
  }

  @inline get slacks(): Floats {
    return floatsAt(this, offsetof<ConstraintVectors>("slack"));
  }

  @inline get loadVector(): Vec3 {
    return vec3At(this, offsetof<ConstraintVectors>("load"));
  }

  @inline get forceVector(): Vec3 {
    return vec3At(this, offsetof<ConstraintVectors>("force"));
  }

  @inline get slackVector(): Vec3 {
    return vec3At(this, offsetof<ConstraintVectors>("slack"));
  }

  get loadSize(): f64 {
    return lengthOf(this.loadVector);
  }

  get forceSize(): f64 {
    return lengthOf(this.forceVector);
  }

  get slackSize(): f64 {
    return lengthOf(this.slackVector);
  }

  get isLoaded(): bool {
    return this.forceSize !== 0;
  }

  get wasHit(): bool {
    return this.impactForce !== 0 || this.impactForceY !== 0 || this.impactForceZ !== 0;
  }

  @inline get anchorA(): Vector {
    return vectorAt(this, offsetof<ConstraintVectors>("anchorAX"));
  }

  @inline get anchorB(): Vector {
    return vectorAt(this, offsetof<ConstraintVectors>("anchorBX"));
  }

  @inline get axis(): Vec3 {
    return vec3At(this, offsetof<ConstraintVectors>("axisX"));
  }

  @inline get frameA(): Rotation {
    return lanesAt(this, offsetof<ConstraintVectors>("frameAX"));
  }

  @inline get frameB(): Rotation {
    return lanesAt(this, offsetof<ConstraintVectors>("frameBX"));
  }

  /** The lever of one of its anchors on that anchor's body, in radii of gyration, and squared. A lever along a thin body cannot spin it. */
  anchorLeverage(body: RigidBody, isA: bool): f64 {
    const lever = unrotated(body.principalAxes, (isA ? this.anchorA : this.anchorB).minus(body.localCenter));
    let most: f32 = 0;
    for (let axis = 0; axis < 3; axis++) {
      const arm = cross(lever, unitAxis(axis));
      most = max(most, dot(arm, arm) * sumOf(mul(body.inverseMoments, unitAxis(axis))));
    }
    return most / body.inverseMass;
  }
}
