// The package's front door. Whatever is exported here stays for good.
export {
  BODY_TYPES,
  BROAD_PHASE_NAMES,
  COMBINE_RULES,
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
  CombineRule,
  Components,
  ContactComponent,
  DistanceJoint,
  Fluid,
  GearJoint,
  Geometry,
  Input,
  JointComponent,
  JointDefinition,
  JsonValue,
  Labels,
  LinearSpring,
  LinkMaterial,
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
  VectorLike,
  WeldJoint,
  WheelJoint,
} from "@saddle/core";
export {
  evaluateProblem,
  evaluateRow,
  readProblem,
  writeSolution,
  type JacobianEntry,
  type Problem,
  type ProblemBody,
  type ProblemRow,
  type RowGeometry,
  type Twist,
} from "@saddle/solvers";
export {
  createCharacter,
  getCharacterGround,
  moveCharacter,
  type Character,
  type CharacterDefinition,
  type CharacterHit,
  type CharacterMove,
  type CharacterSettings,
} from "./2d/character/character.js";
export type { CharacterMoveOptions } from "./character/move.js";
export { checkComponents } from "./2d/component-check.js";
export { setContactModifier, type ContactModifier, type ModifiableContact } from "./2d/contact-modifier.js";
export type { BodyDescription, ShapeDescription } from "./2d/descriptions.js";
export {
  contactEvents,
  hitEvents,
  listContacts,
  type ContactEvent,
  type ContactPlace,
  type HitEvent,
  type Touch,
} from "./2d/events.js";
export type { FieldBody, FieldForce, ForceField } from "./2d/fields/force-field.js";
export { pointGravity, type PointGravityOptions } from "./2d/fields/point-gravity.js";
export { getDebugBounds, getDebugCells, type DebugBox } from "./2d/inspection.js";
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
  getUserObject,
  listBodies,
  listJoints,
  listShapes,
  setBody,
  setJoint,
  setShape,
  setUserObject,
  wakeBody,
} from "./2d/interface/objects.js";
export {
  addForceField,
  addSystem,
  advance,
  bodyActivity,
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
export { getInterpolatedPose, type Pose } from "./2d/interpolation.js";
export { getJointState, type JointState } from "./2d/joint-state.js";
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
export { castRay, castRayAll, castRayAny, type Hit, type RayQuery } from "./2d/queries/rays.js";
export {
  castShape,
  castShapeAll,
  closestPoints,
  overlapBox,
  overlapPoint,
  overlapShape,
  type CastQuery,
  type ClosestPoints,
  type ShapeQuery,
} from "./2d/queries/shapes.js";
export type { PhysicsOptions, PhysicsSettings, Settings } from "./2d/settings.js";
export type { SceneEntities } from "./formats/scenes.js";
export type { RestoreOptions } from "./formats/snapshot/rollback.js";
export type { BodyActivity, BodyEvent, JointEvent } from "./world/events.js";
export type { Statistics } from "./world/inspection.js";
export type { Found, QueryFilter } from "./world/queries.js";
export type { ForceFieldOptions } from "./world/state.js";
export type { AdvanceResult } from "./world/step.js";
export type { SystemPlace } from "./world/systems.js";
