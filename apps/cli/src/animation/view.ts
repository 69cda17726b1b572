// Chooses what an animation shows.
import type { GalleryView } from "@saddle/gallery";
import { isSpatial, type AnyScene } from "../any-world.js";
import { Bounds } from "../drawing/bounds.js";
import { figuresOf } from "../drawing/figures.js";
import type { Recording } from "./recording.js";

// These are in sizes of the stage, which is the box around the whole scene as it starts.
/** A body that ends farther than this from the stage has fallen off, or been thrown by a solver that diverged. */
const LOST_DISTANCE = 2;
/** Such a body is followed this far. */
const LOST_FOLLOWED = 0.25;
/** No body is followed farther than this, where the stage would be a few pixels across. */
const FOLLOWED = 500;

/** Scenery is shown whole if it is at most this many times the size of the action. A long floor is not. */
const SCENERY_RATIO = 4;
/** In 3D a floor fills the picture, and not only its lower edge. */
const SPATIAL_SCENERY_RATIO = 1.5;
/** Around what is shown, as a share of its size. */
const MARGIN = 0.05;

/** A view of all that happens. `suggested` stands in for the stage, and what starts outside it is not followed. */
export function viewOfRun(scene: AnyScene, recording: Recording, suggested?: GalleryView): GalleryView {
  const { bodies, anchors } = figuresOf(scene);
  const stage = suggested
    ? Bounds.of(suggested)
    : new Bounds()
        .add(anchors)
        .add(bodies.flatMap((figure, body) => figure?.outlineAt(recording.poseAt(0, body)) ?? []));

  const action = new Bounds().add(anchors);
  // Where nothing is fixed, as in a free fall, there is nothing to fall off.
  const isAnchored =
    scene.bodies.some(({ type }) => type === "static") ||
    scene.joints?.some((joint) => "bodyB" in joint && !("bodyA" in joint));
  bodies.forEach((figure, body) => {
    if (!figure || scene.bodies[body].type === "static") return;
    const path = recording.pathOf(body).map(figure.centerAt);
    if (suggested && stage.distanceTo(path[0]) > 0) return;
    const isLost = isAnchored && stage.distanceTo(path[path.length - 1]) > LOST_DISTANCE * stage.size;
    const limit = (isLost ? LOST_FOLLOWED : FOLLOWED) * stage.size;
    path.forEach((point, frame) => {
      // The outline is placed only where it could matter.
      if (action.distanceTo(point) <= -figure.radius || stage.distanceTo(point) > limit) return;
      action.add(figure.outlineAt(recording.poseAt(frame, body)));
    });
  });

  if (suggested) {
    const isEnough = [action.min, action.max].every((corner) => stage.distanceTo(corner) <= 0);
    return isEnough ? suggested : action.add([stage.min, stage.max]).toView(MARGIN);
  }
  if (!(action.size > 0)) return stage.toView(MARGIN);
  if (stage.size > (isSpatial(scene) ? SPATIAL_SCENERY_RATIO : SCENERY_RATIO) * action.size)
    return action.toView(3 * MARGIN);
  return action.add([stage.min, stage.max]).toView(MARGIN);
}
