// What a contact's cached pose saves: Erin Catto's contact recycling, from Box2D, and a separating axis that is kept.
import { Contact, ContactFlag, List, Piece, add, firstLane, sub } from "../../../core/kernels";
import { poseCos, poseSin, poseX, poseY, relativePose } from "../2d/pose";
import { margins } from "../margins";
import { REUSE_RANGE } from "../tolerances";
import { Collider } from "./collider";

/** The lever arms stay as they are, and the separations follow to first order. Returns false if the pieces have moved too far. */
export function reuseManifold(contact: Contact, a: Piece, b: Piece): bool {
  const change = sub(relativePose(a, b), contact.cachedPose);
  const sizes = f32x4.abs(change);
  const sums = add(sizes, v128.shuffle<f32>(sizes, sizes, 1, 0, 3, 2));
  if (firstLane(sums) + f32x4.extract_lane(sums, 2) * b.reach > REUSE_RANGE * contact.margin) return false;

  const normalX = a.cos * contact.cachedNormalX - a.sin * contact.cachedNormalY;
  const normalY = a.sin * contact.cachedNormalX + a.cos * contact.cachedNormalY;
  const turn = contact.cachedCos * poseSin(change) - contact.cachedSin * poseCos(change);
  const centerArm = b.leverX * normalY - b.leverY * normalX;
  const opened = contact.cachedNormalX * poseX(change) + contact.cachedNormalY * poseY(change);
  contact.normalX = normalX;
  contact.normalY = normalY;
  contact.separation1 = contact.cachedSeparation1 + opened + (contact.arm1B - centerArm) * turn;
  contact.separation2 = contact.cachedSeparation2 + opened + (contact.arm2B - centerArm) * turn;
  return true;
}

/** For a contact that had no points when it was cached: whether it surely has none in this step. */
export function staysApart(contact: Contact, a: Piece, b: Piece, collider: Collider): bool {
  const pose = relativePose(a, b);
  const change = sub(pose, contact.cachedPose);
  // The chord bounds how far B's turning has moved its outline.
  const turned = (abs(poseCos(change)) + abs(poseSin(change))) * b.radius;
  const range = REUSE_RANGE * contact.margin;
  collider.measureTravel(a, b, pose);
  // Pieces that are near, but only graze each other, stay so while they keep still.
  if (contact.is(ContactFlag.Reusable))
    return abs(poseX(change)) + abs(poseY(change)) + turned + collider.travel <= range;
  const normalX = contact.cachedNormalX;
  const normalY = contact.cachedNormalY;
  const gap = contact.cachedSeparation1 + normalX * poseX(change) + normalY * poseY(change) - turned;
  return gap - collider.closingAlong(normalX, normalY) > margins.linking(contact) - range;
}

/** In the plane, every contact is examined. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Its twin in space needs it.
export function listDoubtful(slots: List<i32>, collider: Collider): List<i32> {
  return slots;
}
