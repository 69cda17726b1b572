// The package's front door. Whatever is exported here stays for good.
export {
  BODY_TYPES,
  BROAD_PHASE_NAMES,
  INTEGRATOR_NAMES,
  JOINT_TYPES,
  SHAPE_TYPES,
  SOLVER_NAMES,
  SaddleError,
  angleOf,
  unitVector,
} from "@saddle/core";
export type {
  Animated,
  BodyComponent,
  BodyDefinition,
  BodyProperties,
  BodyType,
  Bounds,
  BoxGeometry,
  BroadPhase,
  BroadPhaseName,
  CapsuleGeometry,
  ChainGeometry,
  Changes,
  CircleGeometry,
  Column,
  Components,
  ContactComponent,
  DistanceJoint,
  GearJoint,
  Geometry,
  JointComponent,
  JointDefinition,
  JsonValue,
  Labels,
  Motor,
  MotorJoint,
  MouseJoint,
  PairFilter,
  Physics,
  Point,
  PolygonGeometry,
  PrismaticJoint,
  PulleyJoint,
  Reference,
  RevoluteJoint,
  RopeJoint,
  SaddleErrorCode,
  Scene,
  SceneSettings,
  SegmentGeometry,
  Servo,
  ShapeComponent,
  ShapeDefinition,
  ShapeProperties,
  Solver,
  SolverName,
  Spring,
  System,
  TendonJoint,
  Track,
  Vector,
  WeldJoint,
  WheelJoint,
} from "@saddle/core";
export {
  type JacobianEntry,
  type Problem,
  type ProblemBody,
  type ProblemRow,
  type Twist,
  readProblem,
  writeSolution,
} from "@saddle/solvers";
export { createBody, destroyBody, getBody, listBodies, setBody } from "./objects/bodies.js";
export {
  type Character,
  type CharacterDefinition,
  type CharacterHit,
  type CharacterSettings,
  createCharacter,
} from "./2d/character/character.js";
export {
  type CharacterMove,
  type CharacterMoveOptions,
  getCharacterGround,
  moveCharacter,
} from "./2d/character/move.js";
export {
  type BodyEvent,
  type ContactEvent,
  type JointEvent,
  bodyEvents,
  contactEvents,
  jointEvents,
} from "./world/events.js";
export { type ForceFieldOptions, addForceField, removeForceField } from "./world/fields.js";
export type { FieldBody, FieldForce, ForceField } from "./2d/fields/force-field.js";
export { type PointGravityOptions, pointGravity } from "./2d/fields/point-gravity.js";
export {
  type DebugBox,
  type Statistics,
  getDebugBounds,
  getDebugCells,
  getIslands,
  getProfile,
  getStatistics,
  setProfiling,
} from "./world/inspection.js";
export { type Pose, getInterpolatedPose } from "./2d/interpolation.js";
export {
  type JointState,
  applyJointForce,
  createJoint,
  destroyJoint,
  getJoint,
  getJointState,
  listJoints,
  setJoint,
} from "./objects/joints.js";
export {
  applyAngularImpulse,
  applyForce,
  applyImpulse,
  applyTorque,
  getCenterOfMass,
  getLocalPoint,
  getPointVelocity,
  getWorldPoint,
  setPose,
  setTargetPose,
  setVelocity,
  wakeBody,
} from "./2d/motion.js";
export { findBody, findJoint } from "./objects/names.js";
export type { Found, QueryFilter } from "./world/queries.js";
export { type Hit, type RayQuery, castRay, castRayAll, castRayAny } from "./2d/queries/rays.js";
export {
  type CastQuery,
  type ClosestPoints,
  type ShapeQuery,
  castShape,
  castShapeAll,
  closestPoints,
  overlapBox,
  overlapPoint,
  overlapShape,
} from "./2d/queries/shapes.js";
export type { SceneSource } from "./formats/scene-plan.js";
export { type SceneEntities, addScene, loadScene, parseScene, saveScene } from "./formats/scenes.js";
export {
  type PhysicsSettings,
  type Settings,
  getSettings,
  setBroadPhase,
  setPairFilter,
  setSettings,
  setSolver,
} from "./world/settings.js";
export { createShape, destroyShape, getShape, listShapes, setShape } from "./objects/shapes.js";
export { restore, snapshot, stateHash } from "./formats/snapshot/rollback.js";
export { type AdvanceOptions, type AdvanceResult, advance, step } from "./world/step.js";
export { type SystemPlace, addSystem, removeSystem, replaceSystem } from "./world/systems.js";
export { type PhysicsOptions, createPhysics, destroyPhysics } from "./world/world.js";
