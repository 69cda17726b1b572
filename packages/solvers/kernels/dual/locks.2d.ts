/* eslint-disable @typescript-eslint/no-unused-vars -- Its twin in space needs the parameters. */
import { List } from "../../../core/kernels";
import { BodySet } from "./bodies";
import { Staging } from "./staging";
import { Substep } from "./substep";

/** In the plane a joint locks one angle at most, which is a row like any other. */
@unmanaged
export class LockPasses {
  @inline protected claimLocks(links: List<i32>): void {}

  @inline protected isInLock(slot: i32): bool {
    return false;
  }

  @inline protected prepareLocks(solved: BodySet, substep: Substep, staging: Staging): void {}

  @inline protected solveLocks(substep: Substep): void {}

  @inline protected relaxLocks(substep: Substep): void {}

  @inline protected storeLocks(substep: Substep, staging: Staging): void {}
}
