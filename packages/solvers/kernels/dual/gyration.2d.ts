import { List } from "../../../core/kernels";
import { Substep } from "./substep";

/** In the plane an inertia is the same at any angle, and there is no gyroscopic term. */
@unmanaged
export class Gyration {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Its twin in space needs them.
  @inline protected beginGyration(links: List<i32>, substep: Substep): void {}

  @inline protected anticipateGyration(): void {}

  @inline protected followGyration(): void {}

  @inline protected finishGyration(): void {}
}
