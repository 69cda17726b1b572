/** A robot in motion. Write to its arrays between steps; `RobotInput` gives their order and units. */
export interface RobotState {
  /** In s. */
  time: number;
  readonly qpos: Float64Array;
  readonly qvel: Float64Array;
  readonly ctrl: Float64Array;
  readonly applied: Float64Array;
}
