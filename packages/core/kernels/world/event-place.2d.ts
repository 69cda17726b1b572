import { Contact } from "./contact";
import { Spot } from "./contact-points";
import { Piece } from "./piece";

/** Where an event happened, and the normal there. */
@unmanaged
export class EventPlace {
  x: f64 = 0;
  y: f64 = 0;
  normalX: f32 = 0;
  normalY: f32 = 0;

  placeAt(piece: Piece): void {
    this.x = piece.x;
    this.y = piece.y;
  }

  /** Takes a point and a normal in a piece's frame. */
  placeIn(piece: Piece, x: f32, y: f32, normalX: f32, normalY: f32): void {
    this.x = piece.x + piece.cos * x - piece.sin * y;
    this.y = piece.y + piece.sin * x + piece.cos * y;
    this.normalX = piece.cos * normalX - piece.sin * normalY;
    this.normalY = piece.sin * normalX + piece.cos * normalY;
  }

  /** On A's surface, with A posed as given. A contact that has never had a manifold changes nothing. */
  placeOn(contact: Contact, spot: Spot, a: Piece): void {
    if (contact.normalX === 0 && contact.normalY === 0) return;
    this.x = contact.pointX(a, contact.armAIn(spot));
    this.y = contact.pointY(a, contact.armAIn(spot));
    this.normalX = contact.normalX;
    this.normalY = contact.normalY;
  }
}
