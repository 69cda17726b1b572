// A body's mass, as the engine works it out.
import type { BodyDefinition, Physics, Scene, Vector } from "@saddle/engine";
import { SaddleError, destroyPhysics, getCenterOfMass, listBodies, loadScene } from "@saddle/engine";
import { memoized } from "../memo.js";

export interface MassProperties {
  readonly mass: number;
  /** About the centre of mass. */
  readonly inertia: number;
  /** In the body's coordinates. */
  readonly centerOfMass: Vector;
}

const MASSLESS: MassProperties = { mass: 0, inertia: 0, centerOfMass: [0, 0] };

/** Reads something from a world that is loaded for the purpose. It is undefined if the engine refuses the scene. */
export function askWorld<World, Answer>(
  load: () => World,
  destroy: (physics: World) => void,
  read: (physics: World) => Answer,
): Answer | undefined {
  let physics: World | undefined;
  try {
    return read((physics = load()));
  } catch (error) {
    if (error instanceof SaddleError) return undefined;
    throw error;
  } finally {
    if (physics) destroy(physics);
  }
}

export const askEngine = <Answer>(scene: Scene, read: (physics: Physics) => Answer): Answer | undefined =>
  askWorld(() => loadScene(scene), destroyPhysics, read);

/** Those that it has if it is dynamic, whatever its type. */
export const massPropertiesOf = memoized(({ shapes, mass, inertia, centerOfMass }: BodyDefinition): MassProperties => {
  const read = (physics: Physics): MassProperties => {
    const [[body], { Body }] = [listBodies(physics), physics.components];
    return { mass: Body.mass[body], inertia: Body.inertia[body], centerOfMass: getCenterOfMass(physics, body) };
  };
  return askEngine({ bodies: [{ shapes, mass, inertia, centerOfMass }] }, read) ?? MASSLESS;
});

/** Those that its shapes alone give it, whatever has been typed. */
export const shapePropertiesOf = memoized(({ shapes }: BodyDefinition) => massPropertiesOf({ shapes }));

export const massOfShapes = (body: BodyDefinition): number => shapePropertiesOf(body).mass;

/** Without the last digits, which are rounding. */
export const tidyMass = (mass: number): number => Number(mass.toPrecision(10));
