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
export { type ContactEvent, contactEvents } from "./2d/events.js";
export type { FieldBody, FieldForce, ForceField } from "./2d/fields/force-field.js";
export { type PointGravityOptions, pointGravity } from "./2d/fields/point-gravity.js";
export { type DebugBox, getDebugBounds, getDebugCells } from "./2d/inspection.js";
export {
  addScene,
  loadScene,
  parseScene,
  restore,
  saveScene,
  snapshot,
  stateHash,
  type SceneSource,
} from "./2d/interface/formats.js";
export {
  applyJointForce,
  createBody,
  createJoint,
  createShape,
  destroyBody,
  destroyJoint,
  destroyShape,
  findBody,
  findJoint,
  getBody,
  getJoint,
  getShape,
  listBodies,
  listJoints,
  listShapes,
  setBody,
  setJoint,
  setShape,
  wakeBody,
} from "./2d/interface/objects.js";
export {
  addForceField,
  addSystem,
  advance,
  bodyEvents,
  createPhysics,
  destroyPhysics,
  getIslands,
  getProfile,
  getSettings,
  getStatistics,
  jointEvents,
  removeForceField,
  removeSystem,
  replaceSystem,
  setBroadPhase,
  setPairFilter,
  setProfiling,
  setSettings,
  setSolver,
  step,
  type AdvanceOptions,
} from "./2d/interface/world.js";
export { type Pose, getInterpolatedPose } from "./2d/interpolation.js";
export { type JointState, getJointState } from "./2d/joint-state.js";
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
} from "./2d/motion.js";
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
export type { PhysicsOptions, PhysicsSettings, Settings } from "./2d/settings.js";
export type { SceneEntities } from "./formats/scenes.js";
export type { BodyEvent, JointEvent } from "./world/events.js";
export type { Statistics } from "./world/inspection.js";
export type { Found, QueryFilter } from "./world/queries.js";
export type { ForceFieldOptions } from "./world/state.js";
export type { AdvanceResult } from "./world/step.js";
export type { SystemPlace } from "./world/systems.js";
