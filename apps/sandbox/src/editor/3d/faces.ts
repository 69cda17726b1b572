// The sides of the box around a shape, which new bodies and joints are lined up with.
import {
  NO_ROTATION,
  ORIGIN,
  minus,
  normalized,
  rotated,
  scaled,
  unrotated,
  type Geometry,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import {
  AXES,
  UP,
  byAxis,
  distance,
  mainAxisOf,
  midway,
  poseOf,
  turnBetween,
  within,
  type Pose,
} from "../../document/3d/geometry.js";
import type { Spot } from "../../document/3d/probing.js";

export interface Face {
  /** The middle and the axes of the shape, in the world. A bar lies along y. */
  readonly frame: Pose;
  /** Which of those axes the face is square to. */
  readonly axis: number;
  readonly normal: Vector;
  /** From the middle to each side of the box. */
  readonly half: Vector;
  /** From the middle, how far the shape itself lies in the face: 0 along an axis in which it curves away. */
  readonly flat: Vector;
}

interface Block {
  readonly frame: Pose;
  /** Half its size, before it is grown by `rounding`. */
  readonly core: Vector;
  readonly rounding: number;
}

function blockOf(shape: Geometry): Block | undefined {
  switch (shape.type) {
    case "box": {
      const frame = poseOf({ position: shape.center, rotation: shape.rotation });
      return { frame, core: scaled([shape.width, shape.height, shape.depth], 0.5), rounding: shape.radius ?? 0 };
    }
    case "sphere":
      return {
        frame: { position: shape.center ?? ORIGIN, rotation: NO_ROTATION },
        core: ORIGIN,
        rounding: shape.radius,
      };
    case "capsule":
    case "cylinder": {
      const { a, b, radius } = shape;
      const length = distance(a, b);
      const frame = {
        position: midway(a, b),
        rotation: length > 0 ? turnBetween(UP, normalized(minus(b, a))) : NO_ROTATION,
      };
      return shape.type === "capsule"
        ? { frame, core: [0, length / 2, 0], rounding: radius }
        : { frame, core: [radius, length / 2, radius], rounding: 0 };
    }
    default:
      return undefined;
  }
}

/** The face that a spot is on, or nearest to. A hull, a mesh or a height field has none. */
export function faceAt({ bodies }: Scene, spot: Spot): Face | undefined {
  const shape = bodies[spot.body].shapes?.[spot.shape];
  const block = shape && blockOf(shape);
  if (!block) return undefined;
  const placed = within(poseOf(bodies[spot.body]), block.frame);
  // A sphere has no axes of its own.
  const frame = shape.type === "sphere" ? { ...placed, rotation: NO_ROTATION } : placed;
  const facing = unrotated(spot.normal, frame.rotation);
  const axis = mainAxisOf(facing);
  return {
    frame,
    axis,
    normal: rotated(scaled(AXES[axis], Math.sign(facing[axis])), frame.rotation),
    half: byAxis((each) => block.core[each] + block.rounding),
    flat: shape.type === "cylinder" && axis !== 1 ? [0, block.core[1], 0] : block.core,
  };
}
