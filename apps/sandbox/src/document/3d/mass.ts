// A body's mass, as the 3D engine works it out.
import { ORIGIN, type BodyDefinition, type Physics, type Scene, type Vector } from "@saddle/core/3d";
import { destroyPhysics, getCenterOfMass, listBodies, loadScene } from "@saddle/engine/3d";
import { memoized } from "../../memo.js";
import { askWorld, tidyMass } from "../mass.js";

export type Tensor = readonly [Vector, Vector, Vector];

export interface MassProperties {
  readonly mass: number;
  /** About the centre of mass, in the body's axes. */
  readonly inertia: Tensor;
  /** In the body's coordinates. */
  readonly centerOfMass: Vector;
}

const MASSLESS: MassProperties = { mass: 0, inertia: [ORIGIN, ORIGIN, ORIGIN], centerOfMass: ORIGIN };

export const askEngine = <Answer>(scene: Scene, read: (physics: Physics) => Answer): Answer | undefined =>
  askWorld(() => loadScene(scene), destroyPhysics, read);

function readMass(physics: Physics): MassProperties {
  const [[body], { Body }] = [listBodies(physics), physics.components];
  const [xx, yy, zz, xy, xz, yz] = (["XX", "YY", "ZZ", "XY", "XZ", "YZ"] as const).map((part) =>
    tidyMass(Body[`inertia${part}`][body]),
  );
  return {
    mass: Body.mass[body],
    inertia: [
      [xx, xy, xz],
      [xy, yy, yz],
      [xz, yz, zz],
    ],
    centerOfMass: getCenterOfMass(physics, body),
  };
}

/** Those that it has if it is dynamic, whatever its type. */
export const massPropertiesOf = memoized(
  ({ shapes, mass, inertia, centerOfMass }: BodyDefinition): MassProperties =>
    askEngine({ dimensions: 3, bodies: [{ shapes, mass, inertia, centerOfMass }] }, readMass) ?? MASSLESS,
);

export const massOfShapes = memoized(({ shapes }: BodyDefinition) => massPropertiesOf({ shapes }).mass);
