// What the binary of every space exports, and all that code without a dimension may use of one. The compiler holds
// each space's generated `Kernels` to it. The kernels say what each name means.
import type { ListView, NumberList, RecordList } from "./heap.js";

type Numbers<Name extends string> = Record<Name, number>;
type Flags<Name extends string> = Record<Name, boolean>;
type Slots = NumberList<Int32Array>;

export type AnyWorldRecord = Numbers<"definition" | "meter" | "airDensity" | "bounceThreshold" | "primalBudget"> &
  Numbers<"substeps" | "iterations" | "dt" | "time" | "timeOwed" | "stepCount"> &
  Numbers<"reportedEvents" | "reportedOverloads"> &
  Flags<"sleeps" | "filtersPairs" | "modifiesContacts">;

export type AnyBodyRecord = Numbers<"entity" | "definition" | "kind" | "flags" | "firstShape" | "stillTime"> &
  Flags<"borrowed">;

export type AnyShapeRecord = Numbers<"entity" | "definition" | "body" | "next" | "digest">;

export type AnyTraitsRecord = Numbers<
  "staticFriction" | "rollingResistance" | "surfaceSpeed" | "slip" | "hitThreshold"
> &
  Numbers<"frictionRule" | "restitutionRule" | "fluidDensity" | "fluidDamping" | "fluidDrag">;

export type AnyJointRecord = Numbers<"entity" | "definition" | "firstConstraint" | "breakForce" | "breakTorque"> &
  Numbers<"reportedForce" | "reportedTorque"> &
  Flags<"animated">;

export type AnyConstraintRecord = Numbers<
  "joint" | "next" | "bodyA" | "bodyB" | "measure" | "role" | "coefficient" | "offset"
> &
  Numbers<"low" | "high" | "speed" | "stiffness" | "damping" | "inertia" | "maxForce" | "sharedBound" | "effort"> &
  Flags<"separates" | "coupled" | "sharesMeasure">;

export type AnyRowRecord = Numbers<
  "kind" | "source" | "first" | "count" | "error" | "targetSpeed" | "stiffness" | "damping"
> &
  Numbers<"lower" | "upper" | "friction" | "impulse">;

export type AnyEventRecord = Numbers<"kind" | "bodyA" | "bodyB" | "shapeA" | "shapeB">;

export type AnyHitRecord = Numbers<"distance" | "exit" | "body" | "shape" | "order">;

type AnyOverloadRecord = Numbers<"joint" | "bodyA" | "bodyB" | "force" | "torque"> & Flags<"isBroken">;

type AnyCountersRecord = Numbers<
  "impacts" | "slicedBodies" | "primalIslands" | "primalBodies" | "primalIterations" | "primalFallbacks"
> &
  Flags<"impactsCapped" | "hasRemovals">;

export interface AnyKernels {
  // Memory and snapshots
  reserveMemory(bytes: number): void;
  reserveRecords(bodyCount: number, shapeCount: number, jointCount: number): void;
  reserveList(list: number, capacity: number): void;
  extendList(list: number, index: number): void;
  setListLength(list: number, length: number): void;
  savedListCount(): number;
  savedListAt(index: number): number;
  checksumArea(): number;
  mixChecksumPart(size: number, multiplier: number): void;
  finishRestore(): void;

  // The world
  readonly world: AnyWorldRecord;
  readonly worlds: ListView;
  readonly counters: AnyCountersRecord;
  readonly definitionBytes: NumberList<Uint8Array>;
  readonly listing: Slots;
  allocateDefinition(length: number): number;
  releaseDefinition(offset: number): void;
  refreshMargins(): void;
  listIslands(): void;

  // Queries
  readonly query: Numbers<"rounding" | "mask" | "excluded" | "wanted"> & Flags<"sensors">;
  readonly ray: Numbers<"length">;
  readonly hits: RecordList<AnyHitRecord>;
  traceRay(): void;
  traceShape(): void;
  findNearby(): void;
  nearestHit(): number;

  // Entities and their components
  readonly entitySlots: Slots;
  readonly bodyColumns: object;
  readonly shapeColumns: object;
  readonly jointColumns: object;
  readonly contactColumns: object;
  readonly contactEntities: Slots;
  readonly spareEntities: Slots;
  reclaimContactEntities(): number;
  publishContacts(): void;
  countContacts(touchingOnly: boolean): number;

  // Bodies
  readonly bodies: RecordList<AnyBodyRecord>;
  readonly awakeBodies: Slots;
  addBody(entity: number, text: number, borrowed: boolean): number;
  removeBody(slot: number): void;
  refreshBody(slot: number): void;
  setBodyKind(slot: number, kind: number, gravityScale: number): void;
  setBodyFlags(slot: number, flags: number): number;
  setResistance(slot: number, linearDamping: number, angularDamping: number, drag: number): void;
  setRestraints(slot: number, fixedAxes: number, sleepSpeed: number): void;
  massTotalOf(slot: number): number;
  setMassTotal(slot: number, text: number): void;
  setTarget(slot: number, ...pose: number[]): void;
  addForce(slot: number, ...forceAndTorque: number[]): void;
  disturbBody(slot: number): void;
  disturbAllBodies(): void;
  wakeRequested(): void;
  sleepBody(slot: number): void;
  listActivity(activity: number): void;
  listAnimatedBodies(): void;
  countBodies(): number;
  countAwakeBodies(): number;

  // Shapes
  readonly shapes: RecordList<AnyShapeRecord>;
  addShape(body: number, entity: number): number;
  removeShape(slot: number): void;
  removeAllShapes(body: number): void;
  refreshShape(slot: number, reviewsContacts: boolean): void;
  detachPieces(slot: number): number;
  supersedePieces(slot: number, detached: number): void;
  setShapeDefinition(slot: number, text: number): void;
  setFilter(slot: number, category: number, mask: number, group: number): void;
  readonly shapeTraits: RecordList<AnyTraitsRecord>;
  addTraits(slot: number): number;
  setPieceFlags(slot: number, flags: number): void;
  countShapes(): number;

  // Joints
  readonly joints: RecordList<AnyJointRecord>;
  readonly constraints: RecordList<AnyConstraintRecord>;
  readonly jointState: Numbers<"position">;
  addJoint(entity: number): number;
  removeJoint(slot: number): void;
  addConstraint(joint: number, previous: number, bodyA: number, bodyB: number): number;
  removeConstraints(joint: number): void;
  relinkJoint(joint: number): void;
  measureJoint(joint: number): void;
  pushJoint(joint: number, effort: number): void;
  listJointsOf(body: number): void;
  countJoints(): number;

  // The broad phase
  readonly activePieces: Slots;
  beginPairs(): number;
  searchAdaptively(): void;
  sortAndSweep(): void;
  offerActivePair(first: number, second: number): void;
  finishPairs(): void;

  // The rest of the step
  readonly rows: RecordList<AnyRowRecord>;
  readonly events: RecordList<AnyEventRecord>;
  readonly overloads: RecordList<AnyOverloadRecord>;
  beginReports(): void;
  beginStep(dt: number): void;
  steerBodies(): void;
  updateContacts(): void;
  updateIslands(): void;
  applyFluids(): void;
  applyForces(): void;
  resolveImpacts(): void;
  solveByAuto(): void;
  solveByDual(): void;
  solveByPrimal(): void;
  listAllRows(): void;
  rowSlack(row: number): number;
  storeRows(): void;
  finishImpacts(): void;
  sweepFastBodies(): void;
  correctErrors(): void;
  integrate(): void;
  updateSleep(): void;
  reportHits(): void;
  reportTouchChanges(): void;
  reportOverloads(): void;
  publishReports(): void;
}
