export {
  carVelocity,
  createCar,
  driveCar,
  type Car,
  type CarControl,
  type CarPose,
  type CarType,
} from "./classic/cars.js";
export { lqrGain, type LqrOptions } from "./classic/lqr.js";
export {
  acrobot,
  cartPole,
  classicAcceleration,
  doublePendulum,
  type AcrobotOptions,
  type CartPoleOptions,
  type ClassicSystem,
  type DoublePendulumOptions,
  type ManipulatorEquations,
} from "./classic/systems.js";
export {
  actuatorForces,
  biasForces,
  forwardDynamics,
  inverseDynamics,
  massMatrix,
  passiveForces,
  robotEnergy,
  type RobotDrive,
  type RobotInput,
} from "./dynamics/equations.js";
export { forwardKinematics, jacobian, type Jacobian, type RobotPoses } from "./dynamics/geometry.js";
export { robotSystem } from "./dynamics/ode.js";
export { createRobotState, stepRobot, type RobotStepOptions } from "./dynamics/step.js";
export type { RobotState } from "./dynamics/state.js";
export type {
  BodyEquality,
  ContactPair,
  ContactSettings,
  CouplingEquality,
  DryFriction,
  MassProperties,
  Pose3,
  Quaternion,
  Range,
  Robot,
  RobotActuator,
  RobotBody,
  RobotEquality,
  RobotFlags,
  RobotGeom,
  RobotJoint,
  RobotLimit,
  RobotSettings,
  RobotSite,
  RobotTendon,
  Softness,
  TendonPath,
  Vector3,
} from "./model.js";
export { robotScene } from "./planar/scene.js";
export { loadRobot, setRobotState, type PlanarRobot } from "./planar/world.js";
export { findPlane, type Plane, type PlaneOfMotion } from "./plane.js";
export { readDhTable, type DhOptions, type DhRow } from "./readers/dh.js";
export { readRobot, type ReadRobotOptions } from "./readers/read-robot.js";
