// A mesh is one piece, and what is near it has a contact with each triangle that its fat box overlaps. Those are contacts like
// any other, so every solver, impacts and reuse serve them as they are. The pair is offered whenever either box changes.
import {
  ContactFlag,
  List,
  NONE,
  PieceFlag,
  allocateContact,
  contactGraph,
  contacts,
  edgeOf,
  lengthOf,
  pieces,
} from "../../../core/kernels";
import { listTrianglesIn } from "../3d/mesh";
import { fatBoxes } from "../broad/spatial-index";
import { margins } from "../margins";
import { addContact, classify } from "./contacts";

/** Makes the contacts of two pieces whose boxes overlap. */
export function pairPieces(first: i32, second: i32, scratch: List<i32>): void {
  const a = pieces[first];
  const b = pieces[second];
  if (!a.isMesh && !b.isMesh) return addContact(first, second);
  if (a.isMesh === b.isMesh || ((a.flags | b.flags) & PieceFlag.Moved) === 0) return;
  pairWithTriangles(a.isMesh ? first : second, a.isMesh ? second : first, scratch);
}

function pairWithTriangles(meshSlot: i32, moverSlot: i32, triangles: List<i32>): void {
  const mesh = pieces[meshSlot];
  const mover = pieces[moverSlot];
  const speed = lengthOf(mesh.velocity) + mesh.turnRate * (<f32>mesh.distanceTo(mover) + mover.radius + mover.rounding);
  listTrianglesIn(mesh, fatBoxes[moverSlot], margins.around(mesh) / 2 + speed * margins.dt, triangles);

  // The triangles that have a contact already are crossed off.
  for (let half = contactGraph.first(mover.body); half !== NONE; half = contactGraph.next(half)) {
    if (contactGraph.across(half) !== mesh.body) continue;
    const contact = contacts[edgeOf(half)];
    if (contact.pieceA !== meshSlot || contact.pieceB !== moverSlot || contact.is(ContactFlag.Superseded)) continue;
    if (crossOff(contact.part, triangles)) contact.unmark(ContactFlag.Strayed);
    else contact.mark(ContactFlag.Strayed);
  }
  for (let i = 0; i < triangles.length; i++) {
    if (triangles[i] < 0) continue;
    const slot = allocateContact(meshSlot, moverSlot);
    contacts[slot].part = triangles[i];
    classify(slot);
  }
}

/** Looks for a triangle in a sorted list, and inverts its bits there. Returns whether it was in it. */
function crossOff(triangle: i32, triangles: List<i32>): bool {
  let first = 0;
  for (let count = triangles.length; count > 1; count -= count >> 1) {
    const entry = triangles[first + (count >> 1)];
    first += select(count >> 1, 0, (entry ^ (entry >> 31)) <= triangle);
  }
  if (triangles.length === 0 || triangles[first] !== triangle) return false;
  triangles[first] = ~triangle;
  return true;
}
