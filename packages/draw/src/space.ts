// All that the drawing of a world needs to know of its dimension.
import type { AnyBodyComponent, AnyPhysics, AnyShape, AnyVector, Column, JointComponent } from "@saddle/core/shared";
import type { BodyLooks } from "./colors.js";
import type { DrawnJoint } from "./joint-symbols.js";
import type { AnyPen } from "./pen.js";

/** A world of any dimension, with the columns that are drawn. */
export interface DrawnWorld extends AnyPhysics {
  readonly components: AnyPhysics["components"] & {
    readonly Body: AnyBodyComponent & Record<"mass" | "type" | "awake" | "solver", Column>;
    readonly Joint: JointComponent;
    readonly Contact: Record<"bodyA" | "bodyB" | "pointCount", Column>;
  };
}

/** The types of one dimension. */
export interface Kinds {
  physics: DrawnWorld;
  shape: AnyShape;
  joint: DrawnJoint;
  point: number[];
  pose: object;
  place: { anchorA: number[]; anchorB: number[] };
  pen: AnyPen<number[]>;
}

export interface Space<K extends Kinds> {
  readonly dimensions: number;
  /** Of fields in the kernels' records. */
  readonly shapeOffsets: Readonly<Record<"entity" | "digest" | "body", number>>;
  readonly jointOffsets: Readonly<Record<"entity" | "definition", number>>;
  readonly jointTypes: readonly string[];

  // The engine's functions.
  listShapes(physics: K["physics"], body: number): number[];
  getShape(physics: K["physics"], shape: number): K["shape"];
  getJoint(physics: K["physics"], joint: number): K["joint"];
  getInterpolatedPose(physics: K["physics"], body: number, out: K["pose"]): void;
  getCenterOfMass(physics: K["physics"], body: number): K["point"];
  getIslands(physics: K["physics"]): number[][];
  getDebugBounds(physics: K["physics"]): readonly Record<"min" | "max", K["point"]>[];
  getDebugCells(physics: K["physics"]): readonly Record<"min" | "max", K["point"]>[];
  getSettings(physics: K["physics"]): { gravity: AnyVector; fixedStep: number; unitsPerMeter: number };

  /** For each point that a contact can have, the columns of its coordinates and of its normal impulse. */
  contactPoints(physics: K["physics"]): { coordinates: Column[]; impulse: Column }[];
  /** The impulse on the upper body at a point that has this normal impulse, of its contact's `total`. */
  impulseAt(physics: K["physics"], contact: number, impulse: number, total: number): K["point"];

  /** A new pose at the origin. */
  createPose(): K["pose"];
  defaultColor(body: BodyLooks, seed: number): number;
  /** About how far across a body is. */
  spanOf(shapes: readonly K["shape"][] | undefined): number;

  /** A new record of a joint's anchors and axes on its bodies. */
  localPlaceOf(joint: K["joint"]): K["place"];
  placeJoint(local: K["place"], poseA: K["pose"], poseB: K["pose"], out: K["place"]): void;
  drawJoint(pen: K["pen"], joint: K["joint"], place: K["place"], scale: number): void;
  /** Joins a pin to a body that it holds from outside. `pose` and `span` are the body's. */
  drawArm?(
    pen: K["pen"],
    physics: K["physics"],
    pin: K["point"],
    body: { id: number; pose: K["pose"]; span: number },
  ): void;
}
