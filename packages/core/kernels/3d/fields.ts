// AssemblyScript cannot nest one record in another, so a vector in a record is a run of fields, reached through these.
import { Vec3, xOf, xyz, yOf, zOf } from "./vec3";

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
