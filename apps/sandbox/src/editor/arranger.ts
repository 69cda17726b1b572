// The geometry of the commands that serve both dimensions.
import type { BodyDefinition, Point, Scene } from "@saddle/core";
import { PerDimension, type AnyBody, type AnyScene } from "../dimension.js";
import type { Edited } from "../document/edits.js";
import { merge } from "../document/merge.js";
import type { Selection } from "../document/selection.js";
import { upward } from "../document/store.js";
import { rotation, transformWithLoads, translation } from "../document/transform.js";
import { boundsOfBodies, centerOf, subtract } from "../geometry.js";
import { camera, gridStep } from "../stage/camera.js";
import { onGrid } from "./snapping.js";

/** A point or an offset, with a number for each of the scene's dimensions. */
export type Coordinates = readonly number[];

export interface Arranger {
  middleOf(bodies: readonly AnyBody[]): Coordinates;
  /** With all that is mounted on the selection. */
  moved(scene: AnyScene, selection: Selection, offset: Coordinates): AnyScene;
  /** Likewise. `axis` is the index of one of the world's, where there is a choice. */
  turned(scene: AnyScene, selection: Selection, pivot: Coordinates, angle: number, axis: number): AnyScene;
  merged(scene: AnyScene, bodies: readonly number[]): Edited;
  /** For squares of the grid to the right and up, as the arrow keys point. */
  offsetOfNudge(x: number, y: number): Coordinates;
  /** From some bodies to their duplicates. */
  offsetOfCopy(bodies: readonly AnyBody[]): Coordinates;
  /** What brings some bodies to a point, or else to the middle of the view. */
  offsetOfPaste(bodies: readonly AnyBody[], at?: Coordinates): Coordinates;
}

const step = (): number => gridStep(camera.value.scale);
const middleOf = (bodies: readonly BodyDefinition[]): Point => centerOf(boundsOfBodies(bodies));

export const arrangers = new PerDimension<Arranger>({
  middleOf,
  moved: (scene: Scene, selection: Selection, offset: Point) =>
    transformWithLoads(scene, selection, translation(offset)),
  turned: (scene: Scene, selection: Selection, pivot: Point, angle: number) =>
    transformWithLoads(scene, selection, rotation(pivot, angle)),
  merged: merge,
  offsetOfNudge: (x, y) => [x * step(), upward.value * y * step()],
  offsetOfCopy: () => [2 * step(), 2 * step()],
  offsetOfPaste: (bodies: readonly BodyDefinition[], at: Point = [camera.value.x, camera.value.y]) =>
    onGrid(subtract(at, middleOf(bodies)), step()),
});
