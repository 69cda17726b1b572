// How the code that serves both dimensions reaches what differs between them.
import type * as Plane from "@saddle/core";
import type * as Space from "@saddle/core/3d";

export type Dimensions = 2 | 3;

export type AnyVector = Plane.Vector | Space.Vector;
export type AnyShape = Plane.ShapeDefinition | Space.ShapeDefinition;
export type AnyBody = Plane.BodyDefinition | Space.BodyDefinition;
export type AnyJoint = Plane.JointDefinition | Space.JointDefinition;

/** A scene of either dimension. All its parts are of the same one. */
export interface AnyScene extends Omit<Plane.Scene, "gravity" | "settings" | "bodies" | "joints"> {
  dimensions?: 3;
  gravity?: AnyVector;
  settings?: Plane.SceneSettings | Space.SceneSettings;
  bodies: readonly AnyBody[];
  joints?: readonly AnyJoint[];
}

export type JointOf<Scene extends AnyScene> = NonNullable<Scene["joints"]>[number];

export const dimensionsOf = ({ dimensions }: Pick<AnyScene, "dimensions">): Dimensions => (dimensions === 3 ? 3 : 2);

const NOTHING_IN_PLANE: Plane.Scene = { bodies: [] };
const NOTHING_IN_SPACE: Space.Scene = { dimensions: 3, bodies: [] };

/** To the code of one dimension, a scene of the other is empty. */
export const inPlane = (scene: AnyScene): Plane.Scene =>
  dimensionsOf(scene) === 2 ? (scene as Plane.Scene) : NOTHING_IN_PLANE;
export const inSpace = (scene: AnyScene): Space.Scene =>
  dimensionsOf(scene) === 3 ? (scene as Space.Scene) : NOTHING_IN_SPACE;

/** What was asked for needs `loadDimension` first. */
export class NotLoaded extends Error {}

/** Something that each dimension has its own of. That of 3D comes with `loadDimension`, so that 2D downloads none of it. */
export class PerDimension<Part> {
  private space: Part | undefined;

  constructor(private readonly plane: Part) {}

  provide(space: Part): void {
    this.space = space;
  }

  has(dimensions: Dimensions): boolean {
    return dimensions === 2 || this.space !== undefined;
  }

  in(dimensions: Dimensions): Part {
    const part = dimensions === 2 ? this.plane : this.space;
    if (part === undefined) throw new NotLoaded("The sandbox's 3D part has not been loaded.");
    return part;
  }

  of(scene: Pick<AnyScene, "dimensions">): Part {
    return this.in(dimensionsOf(scene));
  }
}
