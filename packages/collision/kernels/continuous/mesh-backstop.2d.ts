/* eslint-disable @typescript-eslint/no-unused-vars -- Its twin in space needs them. */
/** The plane has no meshes. */
@unmanaged
export class MeshBackstop {
  @inline keepInFront(body: i32): bool {
    return false;
  }
}
