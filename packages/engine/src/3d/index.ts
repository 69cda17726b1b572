// The front door of `saddle-physics/3d`. Whatever is exported here stays for good.
export {
  BODY_TYPES,
  BROAD_PHASE_NAMES,
  COMBINE_RULES,
  JOINT_TYPES,
  SHAPE_TYPES,
  SOLVER_NAMES,
  SaddleError,
  angleOf,
} from "@saddle/core/3d";
export type {
  AngularSpring,
  Animated,
  BallJoint,
  BodyComponent,
  BodyDefinition,
  BodyProperties,
  BodyType,
  Bounds,
  BoxGeometry,
  BroadPhase,
  BroadPhaseName,
  CapsuleGeometry,
  Changes,
  Column,
  CombineRule,
  Components,
  ContactComponent,
  CylinderGeometry,
  DistanceJoint,
  FlatArray,
  Fluid,
  GearJoint,
  Geometry,
  HeightfieldGeometry,
  HullGeometry,
  Inertia,
  Input,
  JointComponent,
  JointDefinition,
  JsonValue,
  Labels,
  LinearSpring,
  MeshGeometry,
  Motor,
  MotorJoint,
  MouseJoint,
  PairFilter,
  Physics,
  Point,
  PoseKeyframe,
  PrismaticJoint,
  PulleyJoint,
  Quaternion,
  QuaternionLike,
  Reference,
  RevoluteJoint,
  RopeJoint,
  Rotation,
  SaddleErrorCode,
  Scene,
  SceneSettings,
  Servo,
  ShapeComponent,
  ShapeDefinition,
  ShapeProperties,
  Solver,
  SolverName,
  SphereGeometry,
  Spring,
  System,
  TendonJoint,
  Track,
  Vector,
  VectorLike,
  WeldJoint,
  WheelJoint,
} from "@saddle/core/3d";
export { evaluateProblem, evaluateRow } from "@saddle/solvers/3d";
export type { JacobianEntry, Problem, ProblemBody, ProblemRow, RowGeometry, Twist } from "@saddle/solvers/3d";
export type { CharacterMoveOptions } from "../character/move.js";
export type { SceneEntities } from "../formats/scenes.js";
export { restore, snapshot, stateHash, type RestoreOptions } from "../formats/snapshot/rollback.js";
export { destroyBody, listBodies, wakeBody } from "../objects/bodies.js";
export { applyJointForce, destroyJoint, listJoints } from "../objects/joints.js";
export { findBody, findJoint } from "../objects/names.js";
export { destroyShape, listShapes } from "../objects/shapes.js";
export { setUserObject } from "../objects/user-objects.js";
export {
  bodyActivity,
  bodyEvents,
  jointEvents,
  type BodyActivity,
  type BodyEvent,
  type JointEvent,
} from "../world/events.js";
export { getIslands, getProfile, getStatistics, setProfiling, type Statistics } from "../world/inspection.js";
export type { Found, QueryFilter } from "../world/queries.js";
export { setPairFilter } from "../world/settings.js";
export type { ForceFieldOptions } from "../world/state.js";
export { step, type AdvanceResult } from "../world/step.js";
export { removeSystem, type SystemPlace } from "../world/systems.js";
export { destroyPhysics } from "../world/world.js";
export {
  createCharacter,
  getCharacterGround,
  moveCharacter,
  type Character,
  type CharacterDefinition,
  type CharacterHit,
  type CharacterMove,
  type CharacterSettings,
} from "./character/character.js";
export { checkComponents } from "./component-check.js";
export { setContactModifier, type ContactModifier, type ModifiableContact } from "./contact-modifier.js";
export type { BodyDescription, ShapeDescription } from "./descriptions.js";
export {
  contactEvents,
  hitEvents,
  listContacts,
  type ContactEvent,
  type ContactPlace,
  type HitEvent,
  type Touch,
} from "./events.js";
export { explode, type Explosion, type ExplosionHit } from "./explosion.js";
export type { FieldBody, FieldForce, ForceField } from "./fields/force-field.js";
export { pointGravity, type PointGravityOptions } from "./fields/point-gravity.js";
export { getDebugBounds, getDebugCells, type DebugBox } from "./inspection.js";
export { addScene, loadScene, parseScene, saveScene, type SceneSource } from "./interface/formats.js";
export {
  createBody,
  createJoint,
  createShape,
  getBody,
  getJoint,
  getShape,
  getUserObject,
  setBody,
  setJoint,
  setShape,
} from "./interface/objects.js";
export { readProblem, writeSolution } from "./interface/solvers.js";
export {
  addForceField,
  addSystem,
  advance,
  createPhysics,
  getSettings,
  removeForceField,
  replaceSystem,
  setBroadPhase,
  setSettings,
  setSolver,
  type AdvanceOptions,
} from "./interface/world.js";
export { getInterpolatedPose, type Pose } from "./interpolation.js";
export { getJointState, type JointState } from "./joint-state.js";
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
} from "./motion.js";
export { castRay, castRayAll, castRayAny, type Hit, type RayQuery } from "./queries/rays.js";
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
} from "./queries/shapes.js";
export type { Bone, BoneJoint, Ragdoll, RagdollDefinition } from "./ragdoll/definitions.js";
export { createRagdoll } from "./ragdoll/ragdoll.js";
export { axisAngle } from "./rotations.js";
export type { PhysicsOptions, PhysicsSettings, Settings } from "./settings.js";
export type {
  Vehicle,
  VehicleControls,
  VehicleDefinition,
  VehicleSettings,
  Wheel,
  WheelDefinition,
} from "./vehicle/definitions.js";
export { driveVehicle, getVehicleSpeed } from "./vehicle/driving.js";
export { createVehicle } from "./vehicle/vehicle.js";
