// The backstop for meshes that move. A mesh has no thickness, so a centre that is squeezed through it is lost. To stop the body
// would not help as the mesh comes on, so it is put back in front.
import {
  Contact,
  NONE,
  PieceFlag,
  contactGraph,
  contacts,
  dot,
  edgeOf,
  fixedRecord,
  linkedContactSet,
  motions,
  neg,
  rotated,
  scaled,
  sub,
} from "../../../core/kernels";
import { Convex } from "../3d/convex";
import { placeIn } from "../3d/pose";
import { CENTER_CLEARANCE } from "../tolerances";
import { Trajectory } from "./trajectory";

/** A centre that is put back from one wall of a corner may still be behind the two others. */
const MOST_PASSES: i32 = 3;

@unmanaged
export class MeshBackstop {
  private wall: Trajectory = new Trajectory();
  private mover: Trajectory = new Trajectory();
  private triangle: Convex = fixedRecord<Convex>();

  /** Returns whether it had to change the body's motion. */
  keepInFront(body: i32): bool {
    let passes = 0;
    while (passes < MOST_PASSES && this.liftFromTriangles(body)) passes++;
    return passes > 0;
  }

  /** Those that it has a manifold with, and so may not pass. */
  private liftFromTriangles(body: i32): bool {
    let wasLifted = false;
    for (let half = contactGraph.first(body); half !== NONE; half = contactGraph.next(half)) {
      if (!linkedContactSet.has(edgeOf(half))) continue;
      const contact = contacts[edgeOf(half)];
      if (contact.a.isMesh && !contact.a.is(PieceFlag.Static) && this.lift(contact)) wasLifted = true;
    }
    return wasLifted;
  }

  /** Its geometry is in the mesh's axes, about where the piece's centre ends. */
  private lift(contact: Contact): bool {
    const triangle = this.triangle;
    const motion = motions[contact.b.body];
    this.wall.followMoveAndShift(contact.a, motions[contact.a.body]);
    this.mover.followMoveAndShift(contact.b, motion);
    const wall = this.wall.poseAt(1);
    const end = placeIn(wall, this.mover.poseAt(1));
    const start = sub(placeIn(contact.a, contact.b), end);
    triangle.view(wall, contact.part, neg(end));

    const clearance = CENTER_CLEARANCE * contact.b.thickness;
    const endHeight = -dot(triangle.faceNormal, triangle.corner(0));
    const drop = dot(triangle.faceNormal, start);
    const shortfall = min(drop, clearance - endHeight);
    if (endHeight + drop < 0 || shortfall <= 0 || !triangle.isUnder(scaled(start, shortfall / drop), clearance))
      return false;
    motion.move.addLanes(scaled(rotated(wall.rotation, triangle.faceNormal), shortfall));
    return true;
  }
}
