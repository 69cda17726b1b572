// What the editor draws into the scene: the selection, the axes of joints, and what a click would add.
import {
  cross,
  normalized,
  plus,
  rotated,
  turnAbout,
  type BodyDefinition,
  type JointDefinition,
  type Scene,
  type Vector,
} from "@saddle/core/3d";
import { locateJoint } from "@saddle/draw/shared-3d";
import { geometryOfShape } from "@saddle/three";
import { Group, Mesh, MeshLambertMaterial, type Object3D } from "three";
import {
  AXES,
  UP,
  cornersOf,
  gapTo,
  isAlong,
  middleOf,
  ownBoundsOf,
  poseOf,
  toWorld,
} from "../../document/3d/geometry.js";
import { axisOf } from "../../document/3d/joint-geometry.js";
import { NOTHING, type Edited } from "../../document/edits.js";
import { isPin } from "../../document/joint-kinds.js";
import { bodiesOf } from "../../document/references.js";
import { hingeOf } from "../../document/riders.js";
import type { Selection } from "../../document/selection.js";
import { edgesOf } from "../../geometry.js";
import { ACCENT, GUIDE } from "../drawing.js";
import { pointsOfJoint } from "./picking.js";
import { Strokes, type Stroke } from "./strokes.js";

/** Pixels. */
const [AXIS_LENGTH, RING_RADIUS, MARK_SIZE] = [130, 16, 6];
const RING_SIDES = 32;

export class Guides {
  private readonly outlines: Strokes;
  private readonly axes: Strokes;
  private readonly ghosts = new Group();
  private readonly veil = new MeshLambertMaterial({ color: ACCENT, transparent: true, opacity: 0.5 });

  /** `pixelAt` gives a pixel's size in the world at a point. */
  constructor(
    parent: Object3D,
    private readonly pixelAt: (point: Vector) => number,
  ) {
    this.outlines = new Strokes(parent, ACCENT, 2);
    this.axes = new Strokes(parent, GUIDE, 2.5);
    parent.add(this.ghosts);
  }

  draw(scene: Scene, selection: Selection, proposal: Edited<Scene> | undefined): void {
    const { scene: proposed, selection: added } = proposal ?? { scene, selection: NOTHING };
    const newBodies = added.bodies.map((body) => proposed.bodies[body]);
    const hinge = hingeOf(scene, selection.bodies);
    const joints = [
      ...(selection.bodies.length === 0 ? selection.joints.flatMap((joint) => scene.joints?.[joint] ?? []) : []),
      ...(hinge ? [hinge] : []),
      ...added.joints.flatMap((joint) => proposed.joints?.[joint] ?? []),
    ];
    this.drawGhosts(newBodies);
    this.outlines.draw([
      ...selection.bodies.flatMap((body) => this.boxAround(scene.bodies[body])),
      ...joints.flatMap((joint) => this.lineOf(proposed, joint)),
    ]);
    this.axes.draw(joints.flatMap((joint) => this.freedomOf(proposed, joint)));
  }

  private drawGhosts(bodies: readonly BodyDefinition[]): void {
    for (const ghost of this.ghosts.children) (ghost as Mesh).geometry.dispose();
    this.ghosts.clear();
    for (const body of bodies) {
      for (const shape of body.shapes ?? []) {
        const ghost = new Mesh(geometryOfShape(shape), this.veil);
        ghost.position.fromArray(poseOf(body).position);
        ghost.quaternion.fromArray(poseOf(body).rotation);
        ghost.castShadow = true;
        this.ghosts.add(ghost);
      }
    }
  }

  private boxAround(body: BodyDefinition): Stroke[] {
    if (!body.shapes?.length) return this.mark(middleOf(body));
    const corners = cornersOf(ownBoundsOf(body)).map((corner) => toWorld(poseOf(body), corner));
    return corners.flatMap((corner, index) =>
      [1, 2, 4].filter((bit) => !(index & bit)).map((bit): Stroke => [corner, corners[index | bit]]),
    );
  }

  private mark(point: Vector): Stroke[] {
    const size = MARK_SIZE * this.pixelAt(point);
    return AXES.map((axis) => [plus(point, axis, -size), plus(point, axis, size)]);
  }

  /** Its points, the line through them, and an arm to a body that it holds from outside. */
  private lineOf(scene: Scene, joint: JointDefinition): Stroke[] {
    const points = pointsOfJoint(scene, joint).map(([, point]) => point);
    const held = isPin(joint) ? bodiesOf(joint).map((body) => scene.bodies[body]) : [];
    const arms = held
      .filter((body) => gapTo(body, points[0]) > this.pixelAt(points[0]))
      .map((body): Stroke => [points[0], middleOf(body)]);
    return [...edgesOf(points, false), ...arms, ...points.flatMap((point) => this.mark(point))];
  }

  /** Its axis, with a ring if it turns about that. A ball joint has three rings. */
  private freedomOf(scene: Scene, joint: JointDefinition): Stroke[] {
    const [{ anchorB: center }, axis] = [locateJoint(scene, joint), axisOf(scene, joint)];
    const pixel = this.pixelAt(center);
    const turns = joint.type === "ball" ? AXES : axis && joint.type !== "prismatic" ? [axis] : [];
    const rings = turns.flatMap((each) => {
      const spoke = normalized(cross(each, isAlong(each, UP) ? AXES[0] : UP));
      const rim = Array.from({ length: RING_SIDES }, (_, side) =>
        plus(center, rotated(spoke, turnAbout(each, (2 * Math.PI * side) / RING_SIDES)), RING_RADIUS * pixel),
      );
      return edgesOf<Vector>(rim, true);
    });
    return axis
      ? [[plus(center, axis, -AXIS_LENGTH * pixel), plus(center, axis, AXIS_LENGTH * pixel)], ...rings]
      : rings;
  }
}
