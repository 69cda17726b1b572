// The seam between the engine and a dimension. Each world carries a `Space`, and what has no dimension reaches its
// geometry through that alone. A space is only ever handed its own worlds, definitions and plans, so its functions may
// declare them with its own, narrower types.
import type { CollisionSpace } from "@saddle/collision/shared";
import type {
  AnyBody,
  AnyJoint,
  AnyKernels,
  AnyShape,
  AnyVector,
  CoreState,
  Heap,
  ListView,
  Track,
} from "@saddle/core/shared";
import type { SecondOrderSystem } from "@saddle/numerics";
import type { ConstraintSpace } from "@saddle/solvers/shared";
import type { AnyMass, AnyPieces, AnyPose, BodyPlan, Planner } from "../objects/planner.js";

export interface Space extends CollisionSpace {
  readonly binary: Binary;
  readonly planner: Planner;
  readonly bodies: BodyWriter;
  readonly shapes: ShapeWriter;
  readonly constraints: ConstraintSpace;
  /** The names behind the numbers in `Joint.type`. */
  readonly jointTypes: readonly string[];
  /** The names of the `Body` columns that differ between spaces. */
  readonly columns: Readonly<Record<"pose" | "velocity" | "inertia", readonly string[]>>;
  readonly durable: DurableBodies;
  readonly durableJoints?: DurableJoints;
  writeEnvironment(state: CoreState, gravity: AnyVector, wind: AnyVector): void;
  createFlight(state: CoreState): AnyFlight;
}

type RecordName = "world" | "bodies" | "shapes" | "joints";
type ColumnsName = "bodyColumns" | "shapeColumns" | "jointColumns" | "contactColumns";

/** The compiled kernels, and their layout. */
export interface Binary {
  /** Tells one build from another. */
  readonly fingerprint: string;
  /** The WebAssembly, in hexadecimal. */
  readonly hex: string;
  readonly headerClass: Heap["headerClass"];
  bindKernels(exports: WebAssembly.Exports, heap: Heap): AnyKernels;
  /** Of each field, in bytes. */
  offsets(): Record<RecordName | ColumnsName, Record<string, number>>;
}

/** Writes bodies into the kernels' records and columns, and reads them back. */
export interface BodyWriter {
  /** The keys of a definition that are not stored with the rest, since the components hold them. */
  readonly stateKeys: ReadonlySet<string>;
  /** Gives a new body its pose, mass and velocity. */
  place(state: CoreState, slot: number, entity: number, plan: BodyPlan): void;
  /** The origin stays where it is, and every point of the body keeps its velocity. */
  writeMass(state: CoreState, slot: number, properties: AnyBody, mass: AnyMass): void;
  stopWhatCannotMove(state: CoreState, entity: number, properties: AnyBody): void;
  /** The arguments of `setTarget` for a time. */
  samplePath(path: Track<readonly number[]>, time: number): number[];
  poseOf(state: CoreState, entity: number): AnyPose;
  /** Its pose and velocity, as keys of a definition. */
  describeMotion(state: CoreState, entity: number): object;
  /** Its mass, inertia and centre, likewise. */
  describeMass(state: CoreState, slot: number): AnyBody;
}

export interface ShapeWriter {
  /** The names behind the numbers in `Shape.type`. */
  readonly types: readonly string[];
  addPieces(state: CoreState, slot: number, pieces: AnyPieces): void;
  /** Notes a shape's solid sides, its fluid and its pieces' own materials, and returns the `PieceFlag`s for those. */
  writeSurface(state: CoreState, slot: number, definition: AnyShape): number;
}

/** What a snapshot keeps of a body for other builds, beside its `columns`. */
export interface DurableBodies {
  /** Fields of its record, all f64. */
  readonly fields: readonly string[];
  /** From the values of those fields and columns: keys of its definition, its mass, and the arguments of `addForce`. */
  read(valueOf: (name: string) => number): { motion: object; mass: AnyMass; load: number[] };
}

/** What a snapshot keeps of joints for other builds, where they have state that their bodies' poses do not tell. */
export interface DurableJoints {
  describe(state: CoreState, add: (name: string, list: ListView, offset: number, type: "i32" | "f64") => void): void;
  /** From those columns: a function that brings the stored definition of the joint in a slot up to date. */
  reader(snapshot: { column(name: string): number[] }): (joint: AnyJoint, slot: number) => AnyJoint;
}

/** Only a space's flight knows what a force field is called with. */
export type AnyField = (body: never, force: never) => void;

/** One body's free flight through a step, as a differential equation. */
export interface AnyFlight extends SecondOrderSystem {
  /** The coordinates, and then their rates. */
  readonly state: Float64Array;
  fields: readonly AnyField[];
  /** Whether any field has pushed the body since `begin`. */
  readonly wasPushed: boolean;
  /** The first field since then whose force was not finite, or −1. */
  readonly faultyField: number;
  /** Stays true if a field throws. */
  readonly isInField: boolean;
  /** Notes what the user has applied to each body for this step. The kernels clear it as they use it. */
  readApplied(): void;
  /** Notes what contacts and joints exerted on each body in the last step. */
  readReactions(): void;
  /** Takes up a body where the step finds it. */
  begin(slot: number): void;
  /** Whether any field pushes the body where the step finds it. */
  isPushedAtStart(): boolean;
  /** Makes the integrated state the body's motion. */
  commit(slot: number, dt: number): void;
}
