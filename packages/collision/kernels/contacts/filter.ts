import {
  NONE,
  Piece,
  PieceFlag,
  allowsPair,
  constraintGraph,
  constraints,
  edgeOf,
  shapes,
  world,
} from "../../../core/kernels";

/** Whether two pieces may meet, by their bodies, their layers and their joints. */
export function mayCollide(a: Piece, b: Piece): bool {
  if (a.body === b.body || (a.flags & b.flags & PieceFlag.Static) !== 0) return false;
  if (!a.isDynamic && !b.isDynamic && !isSensorPair(a, b)) return false;
  const shapeA = shapes[a.shape];
  const shapeB = shapes[b.shape];
  const grouped = shapeA.group === shapeB.group && shapeA.group !== 0;
  const layersMeet = (shapeA.category & shapeB.mask) !== 0 && (shapeB.category & shapeA.mask) !== 0;
  if (grouped ? shapeA.group < 0 : !layersMeet) return false;
  // A static body may have thousands of joints, so the search starts from the other.
  return a.is(PieceFlag.Static) ? !areSeparated(b.body, a.body) : !areSeparated(a.body, b.body);
}

export function isSensorPair(a: Piece, b: Piece): bool {
  return ((a.flags | b.flags) & PieceFlag.Sensor) !== 0;
}

export function passesUsersFilter(a: Piece, b: Piece): bool {
  return !world.filtersPairs || allowsPair(shapes[a.shape].entity, shapes[b.shape].entity);
}

function areSeparated(body: i32, other: i32): bool {
  if (constraintGraph.first(other) === NONE) return false;
  for (let half = constraintGraph.first(body); half !== NONE; half = constraintGraph.next(half)) {
    if (constraintGraph.across(half) === other && constraints[edgeOf(half)].separates) return true;
  }
  return false;
}
