// Questions about where things are.
import { List, Piece, PieceFlag, bodies, fixedRecord, pieces, shapes } from "../../../core/kernels";
import { Ray } from "../broad/ray";
import { Search } from "../broad/tree";
import { Trajectory } from "../continuous/trajectory";
import { Collider } from "../narrow/collider";
import { Span } from "../narrow/span";
import { HitPlace, QueryRotation } from "./places";

/** @shared */
export const enum Wanted {
  All,
  /** Hits beyond the nearest may be left out. */
  Nearest,
  Any,
}

/** @shared */
@unmanaged
export class Query extends QueryRotation {
  rounding: f64 = 0;
  mask: u32 = 0;
  /** A body entity, or 0. */
  excluded: i32 = 0;
  wanted: u8 = 0;
  sensors: bool = false;
}

/** One piece that a query found. @shared @readonly */
@unmanaged
export class Hit extends HitPlace {
  /** Along a cast; otherwise between the shapes. Negative for a ray that starts inside, and for shapes that overlap. */
  distance: f64 = 0;
  /** How far along it a ray leaves the piece. */
  exit: f64 = 0;
  body: i32 = 0;
  shape: i32 = 0;
  /** The piece's slot, which breaks ties. */
  order: i32 = 0;
}

/** A question as TypeScript has filled it in, the scratch for answering it, and the answers, unsorted. */
@unmanaged
export class Inquiry {
  query: Query = new Query();
  ray: Ray = new Ray();
  hits: List<Hit> = new List<Hit>();
  /** The query's shape. */
  probe: Piece = fixedRecord<Piece>();
  cast: Trajectory = new Trajectory();
  still: Trajectory = new Trajectory();
  span: Span = new Span();
  search: Search = new Search();
  collider: Collider = new Collider();

  wants(piece: Piece): bool {
    const query = this.query;
    if (piece.is(PieceFlag.Sensor) && !query.sensors) return false;
    return (shapes[piece.shape].category & query.mask) !== 0 && bodies[piece.body].entity !== query.excluded;
  }

  addHit(slot: i32, distance: f64): Hit {
    const hit = this.hits.append();
    hit.distance = distance;
    hit.body = bodies[pieces[slot].body].entity;
    hit.shape = shapes[pieces[slot].shape].entity;
    hit.order = slot;
    return hit;
  }

  /** After a hit: leaves out what the query no longer wants. */
  narrowTo(distance: f64): void {
    if (this.query.wanted !== Wanted.All) this.ray.shorten(this.query.wanted === Wanted.Any ? -1 : distance);
  }
}

/** There must be at least one. */
export function indexOfNearest(hits: List<Hit>): i32 {
  let nearest = 0;
  for (let i = 1; i < hits.length; i++) {
    const gain = hits[nearest].distance - hits[i].distance;
    if (gain > 0 || (gain === 0 && hits[i].order < hits[nearest].order)) nearest = i;
  }
  return nearest;
}
