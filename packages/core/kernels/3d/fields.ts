// AssemblyScript cannot nest one record in another. These are the two ways round that.
import { Vec3, xOf, xyz, yOf, zOf } from "./vec3";

/** For a field: the build makes room for the record within its owner, at a multiple of 16 bytes. It is read, and never assigned. */
export type Embedded<T> = T;

/** The four f32 fields from an offset on. */
export function lanesAt<T>(record: T, offset: usize): v128 {
  return v128.load(changetype<usize>(record) + offset);
}

export function setLanesAt<T>(record: T, offset: usize, lanes: v128): void {
  v128.store(changetype<usize>(record) + offset, lanes);
}

/** The three f32 fields from an offset on. */
export function vec3At<T>(record: T, offset: usize): Vec3 {
  return xyz(lanesAt(record, offset));
}

/** @inline */
export function setVec3At<T>(record: T, offset: usize, v: Vec3): void {
  store<f32>(changetype<usize>(record) + offset, xOf(v));
  store<f32>(changetype<usize>(record) + offset, yOf(v), 4);
  store<f32>(changetype<usize>(record) + offset, zOf(v), 8);
}
