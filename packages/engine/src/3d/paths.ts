// A kinematic body's keyframes.
import {
  type Quaternion,
  type Rotation,
  type Track,
  angleOf,
  composed,
  inverseOf,
  lengthOf,
  minus,
  normalized,
  plus,
  turnAbout,
  unitQuaternion,
} from "@saddle/core/3d";
import { sampleTrack } from "@saddle/solvers/3d";

/** Part of the shorter way from one rotation to another, at an even rate, with the same bits in every runtime. */
function turnedTowards(from: Quaternion, to: Quaternion, fraction: number): Rotation {
  const [x, y, z, w] = composed(to, inverseOf(from));
  const angle = 2 * angleOf(Math.abs(w), lengthOf([x, y, z]));
  return composed(turnAbout(normalized([x, y, z]), (w < 0 ? -angle : angle) * fraction), from);
}

function blendPoses(from: readonly number[], to: readonly number[], fraction: number): number[] {
  const [start, end] = [from.slice(0, 3), to.slice(0, 3)];
  const rotation = turnedTowards(unitQuaternion(from.slice(3)), unitQuaternion(to.slice(3)), fraction);
  return [...plus(start, minus(end, start), fraction), ...rotation];
}

/** A position, and then a unit quaternion. */
export function samplePath(path: Track<readonly number[]>, time: number): number[] {
  const pose = sampleTrack(path, time, blendPoses);
  return [...pose.slice(0, 3), ...unitQuaternion(pose.slice(3))];
}
