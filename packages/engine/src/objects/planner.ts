// A definition is checked and worked out in full before the world is touched, so that an error changes nothing.
import type { AnyBody, AnyBodyJoint, AnyJoint, AnyShape, AnyVector } from "@saddle/core/shared";
import type { BodySchemas } from "../formats/schema/body.js";
import type { Schema } from "../formats/schema/parse.js";
import type { SceneSchemas } from "../formats/schema/scene.js";

/** The part of a space that needs no world, so that checking a scene does not bring in the kernels. */
export interface Planner {
  readonly dimensions: number;
  readonly schemas: Schemas;
  /** The keys of a shape that make up its outline. */
  readonly geometryKeys: readonly string[];
  /** A joint's points and directions in the world, each with the keys that replace it in the joint's local form. */
  readonly worldJointKeys: ReadonlyMap<string, readonly string[]>;
  /** Throws, naming `path`, if the outline is unsound. */
  piecesOf(shape: AnyShape, path: string): AnyPieces;
  /** Throws, naming `path`, if a dynamic body has no mass that can be used. */
  massOf(body: AnyBody, shapes: readonly ShapePlan[], path: string): AnyMass;
  /** A stand-in for some shapes together, less another, that `massOf` takes in their place. It is plain data. */
  totalOf(shapes: readonly ShapePlan[], without?: ShapePlan): ShapePlan | undefined;
  /** Where a body starts: as it says, or else on its path. */
  poseOf(body: AnyBody, time: number): AnyPose;
  /** Fills in the local anchors and axes that `joint` lacks, from what was `given`. No pose means the world. */
  localize(joint: AnyBodyJoint, given: AnyBodyJoint, a: AnyPose | undefined, b: AnyPose, path: string): void;
}

export interface Schemas extends BodySchemas, SceneSchemas {
  readonly joint: Schema<AnyJoint>;
}

export interface AnyMass {
  mass: number;
}

export interface AnyPieces {
  /** One for each piece. */
  cores: readonly unknown[];
  /** At unit density. */
  unitMass: AnyMass;
}

export interface AnyPose {
  position: AnyVector;
}

export interface ShapePlan {
  definition: AnyShape;
  pieces: AnyPieces;
}

export interface BodyPlan {
  definition: AnyBody;
  shapes: readonly ShapePlan[];
  mass: AnyMass;
}
