import { invalidValue } from "@saddle/core/3d";
import type { Pose } from "@saddle/draw/shared-3d";
import { Group, Quaternion, Vector3, type Matrix4, type Object3D } from "three";

/** Carries poses from one object's coordinates to another's, which may be scaled or mirrored. */
export class FrameChange {
  private readonly rotation = new Quaternion();
  private readonly isMirrored: boolean;

  constructor(private readonly matrix: Matrix4) {
    matrix.decompose(new Vector3(), this.rotation, new Vector3());
    this.rotation.normalize();
    this.isMirrored = matrix.determinant() < 0;
  }

  static between(from: Object3D, to: Object3D): FrameChange {
    return new FrameChange(worldMatrixOf(to).clone().invert().multiply(worldMatrixOf(from)));
  }

  carry({ x, y, z, qx, qy, qz, qw }: Pose, position: Vector3, rotation: Quaternion): void {
    // `decompose` takes a mirror to be along x. In it, a turn about y or z goes the other way.
    const sense = this.isMirrored ? -1 : 1;
    position.set(x, y, z).applyMatrix4(this.matrix);
    rotation.set(qx, sense * qy, sense * qz, qw).premultiply(this.rotation);
  }
}

export function worldMatrixOf(object: Object3D): Matrix4 {
  object.updateWorldMatrix(true, false);
  return object.matrixWorld;
}

/** The pose in the world of a body that an object could be bound to without moving. */
export function worldPoseOf(object: Object3D): { position: Vector3; rotation: Quaternion } {
  const [position, rotation] = [object.position.clone(), object.quaternion.clone()];
  if (!object.matrixAutoUpdate) object.matrix.decompose(position, rotation, new Vector3());
  if (object.parent) {
    const pose = { ...position, qx: rotation.x, qy: rotation.y, qz: rotation.z, qw: rotation.w };
    new FrameChange(worldMatrixOf(object.parent)).carry(pose, position, rotation);
  }
  return { position, rotation };
}

export function checkObject3D(object: Object3D, path: string): void {
  if (!object?.isObject3D) throw invalidValue(path, "an Object3D of three.js", object);
}

/** A group for a view to draw in. */
export function addGroup(parent: Object3D): Group {
  checkObject3D(parent, "parent");
  const group = new Group();
  parent.add(group);
  return group;
}
