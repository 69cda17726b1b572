import { add, sub } from "../math/lanes";
import { Vec3, Vector, rotated, setVec3At, vectorAt } from "../math/vector";
import { Contact } from "./contact";
import { Spot } from "./contact-points";
import { Piece } from "./piece";

/** Where an event happened, and the normal there. */
@unmanaged
export class EventPlace {
  x: f64 = 0;
  y: f64 = 0;
  z: f64 = 0;
  normalX: f32 = 0;
  normalY: f32 = 0;
  normalZ: f32 = 0;

  get point(): Vector {
    return vectorAt(this, offsetof<EventPlace>("x"));
  }

  setNormal(normal: Vec3): void {
    setVec3At(this, offsetof<EventPlace>("normalX"), normal);
  }

  placeAt(piece: Piece): void {
    this.point.copy(piece.center);
  }

  /** Takes a point and a normal in a piece's frame. */
  placeIn(piece: Piece, point: Vec3, normal: Vec3): void {
    this.point.setOffset(piece.center, rotated(piece.rotation, point));
    this.setNormal(rotated(piece.rotation, normal));
  }

  /** On A's surface, with A posed as given. A contact that has never had a manifold changes nothing. */
  placeOn(contact: Contact, spot: Spot, a: Piece): void {
    if (!v128.any_true(contact.normal)) return;
    this.point.setOffset(a.center, sub(contact.toWorld(add(contact.leverA, spot)), a.lever));
    this.setNormal(contact.normal);
  }
}
