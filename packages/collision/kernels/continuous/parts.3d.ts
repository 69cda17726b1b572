import {
  List,
  Piece,
  Vector,
  add,
  directionOf,
  dot,
  fixedRecord,
  lengthOf,
  motions,
  neg,
  rotationBy,
  scaled,
  sizeBound,
  sub,
  swingOf,
  zeros,
} from "../../../core/kernels";
import { Convex } from "../3d/convex";
import { listTrianglesIn, meshOf } from "../3d/mesh";
import { placeIn, rotationIn } from "../3d/pose";
import { Box } from "../broad/box";
import { isSensorPair } from "../contacts/filter";
import { SAFE_TRAVEL } from "../tolerances";
import { Trajectory } from "./trajectory";

/** The parts of a target that a sweep must look at: the whole of a convex piece, or some triangles of a mesh. */
@unmanaged
export class Parts {
  private triangles: List<i32> = new List<i32>();
  /** The mover in the mesh's axes, about its own centre, at the start and the end of the step. */
  private atStart: Convex = fixedRecord<Convex>();
  private atEnd: Convex = fixedRecord<Convex>();

  /** Returns how many there are, for a target that has yet to be posed, and a mover whose path a box holds. */
  list(target: Trajectory, mover: Trajectory, box: Box): i32 {
    if (mover.posed.isMesh) return 0;
    if (!target.posed.isMesh) return 1;
    const travel = <f32>(lengthOf(target.velocity) + target.turningSpeed);
    if (travel === 0 && isSlow(mover)) return 0;
    listTrianglesIn(target.posed, box, travel, this.triangles);
    if (travel === 0 && !isSensorPair(target.posed, mover.posed)) this.dropOutOfReach(target.posed, mover);
    return this.triangles.length;
  }

  /** Has the target follow one of them. */
  @inline choose(index: i32, target: Trajectory): void {
    if (target.posed.isMesh) target.focusOn(this.triangles[index]);
  }

  /** A mover that a kinematic target stops, with a share of the step left, is carried round as that turns: a mesh has no thickness to spare. */
  turnWithTarget(target: Trajectory, mover: Trajectory, left: f64, back: Vector): void {
    if (target.posed.isDynamic) return;
    const lever = add(mover.posed.center.minus(target.posed.center), target.posed.lever);
    back.addLanes(swingOf(rotationBy(scaled(target.spin, <f32>left)), lever));
  }

  /** Most triangles under a fast body are ones whose planes it never goes deep into, which two supports show. */
  private dropOutOfReach(piece: Piece, mover: Trajectory): void {
    const triangles = this.triangles;
    const mesh = meshOf(piece);
    const posed = mover.poseAt(0);
    const start = placeIn(piece, posed);
    this.atStart.viewTurned(posed, rotationIn(piece, posed));
    const end = placeIn(piece, mover.poseAt(1));
    this.atEnd.viewTurned(posed, rotationIn(piece, posed));
    const sagitta = (<f32>mover.turningSpeed * posed.turnRate) / 8;
    const least = posed.rounding + sagitta - SAFE_TRAVEL * posed.thickness;
    let kept = 0;
    for (let i = 0; i < triangles.length; i++) {
      const normal = directionOf(mesh.normalOf(triangles[i]), zeros());
      const corner = mesh.vertex(mesh.triangle(triangles[i]).first);
      const before = dot(add(sub(start, corner), this.atStart.support(neg(normal))), normal);
      const after = dot(add(sub(end, corner), this.atEnd.support(neg(normal))), normal);
      if (min(before, after) < least) triangles[kept++] = triangles[i];
    }
    triangles.length = kept;
  }
}

/** A body counts as fast by its whole spin, some of which may leave a round piece's outline as it is. @inline */
function isSlow(mover: Trajectory): bool {
  return lengthOf(mover.velocity) + mover.turningSpeed + sizeBound(mover.shift) < motions[mover.posed.body].safeTravel;
}
