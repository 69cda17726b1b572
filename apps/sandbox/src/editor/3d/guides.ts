// What the editor draws into the scene: the selection, the axes of joints, and what a click would add.
import {
  cross,
  minus,
  normalized,
  plus,
  rotated,
  scaled,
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
  across,
  cornersOf,
  gapTo,
  isAlong,
  middleOf,
  ownBoundsOf,
  poseOf,
  sizeOf,
  toWorld,
} from "../../document/3d/geometry.js";
import { axisOf } from "../../document/3d/joint-geometry.js";
import { NOTHING, type Edited } from "../../document/edits.js";
import { isPin } from "../../document/joint-kinds.js";
import { bodiesOf } from "../../document/references.js";
import { hingeOf, riderOf } from "../../document/riders.js";
import type { Selection } from "../../document/selection.js";
import { edgesOf } from "../../geometry.js";
import { memoized } from "../../memo.js";
import { ACCENT, GUIDE, PAPER } from "../drawing.js";
import { pointsOfJoint } from "./picking.js";
import { Strokes, type Stroke } from "./strokes.js";

/** Pixels. */
const [AXIS_LENGTH, RING_RADIUS, MARK_SIZE] = [130, 16, 6];
const CIRCLE_SIDES = 96;
/** As a share of a body's size. A pin that is nearer to it, as between the links of a chain, needs no arm to explain it. */
const ARM_GAP = 0.25;

function circle(center: Vector, axis: Vector, spoke: Vector): Stroke[] {
  const rim = Array.from({ length: CIRCLE_SIDES }, (_, side) =>
    plus(center, rotated(spoke, turnAbout(axis, (2 * Math.PI * side) / CIRCLE_SIDES))),
  );
  return edgesOf<Vector>(rim, true);
}

/** A line from a pin to each body that it holds from outside. */
function armsOf(scene: Scene, joint: JointDefinition): Stroke[] {
  if (!isPin(joint)) return [];
  const { anchorB } = locateJoint(scene, joint);
  const isOutside = (body: BodyDefinition): boolean =>
    gapTo(body, anchorB) > ARM_GAP * Math.max(...sizeOf(ownBoundsOf(body)));
  return bodiesOf(joint)
    .map((body) => scene.bodies[body])
    .filter(isOutside)
    .map((body) => [anchorB, middleOf(body)]);
}

const allArmsOf = memoized((scene: Scene) => (scene.joints ?? []).flatMap((joint) => armsOf(scene, joint)));

/** Dashes along the path of the body that a hinge swings, which show what it will hit. */
function swingPathOf(scene: Scene, joint: JointDefinition): Stroke[] {
  const { anchorB, axis } = locateJoint(scene, joint);
  if (joint.type !== "revolute" || !axis) return [];
  const middle = middleOf(scene.bodies[riderOf(scene, joint)]);
  const spoke = across(minus(middle, anchorB), axis);
  return circle(minus(middle, spoke), axis, spoke).filter((_, side) => side % 2 === 0);
}

export class Guides {
  private readonly outlines: Strokes;
  private readonly axes: Strokes;
  private readonly paths: Strokes;
  private readonly arms: Strokes;
  private readonly ghosts = new Group();
  private readonly veil = new MeshLambertMaterial({ color: ACCENT, transparent: true, opacity: 0.5 });

  /** `pixelAt` gives a pixel's size in the world at a point. */
  constructor(
    parent: Object3D,
    private readonly pixelAt: (point: Vector) => number,
  ) {
    this.arms = new Strokes(parent, PAPER, 1.25);
    this.outlines = new Strokes(parent, ACCENT, 2);
    this.axes = new Strokes(parent, GUIDE, 2.5);
    this.paths = new Strokes(parent, GUIDE, 1.25);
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
    this.arms.draw(allArmsOf(scene));
    this.drawGhosts(newBodies);
    this.outlines.draw([
      ...selection.bodies.flatMap((body) => this.boxAround(scene.bodies[body])),
      ...joints.flatMap((joint) => this.lineOf(proposed, joint)),
    ]);
    this.paths.draw(joints.length === 1 ? swingPathOf(proposed, joints[0]) : []);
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

  /** Its points, the line through them, and its arms. */
  private lineOf(scene: Scene, joint: JointDefinition): Stroke[] {
    const points = pointsOfJoint(scene, joint).map(([, point]) => point);
    return [...edgesOf(points, false), ...armsOf(scene, joint), ...points.flatMap((point) => this.mark(point))];
  }

  /** Its axis, with a ring if it turns about that. A ball joint has three rings. */
  private freedomOf(scene: Scene, joint: JointDefinition): Stroke[] {
    const [{ anchorB: center }, axis] = [locateJoint(scene, joint), axisOf(scene, joint)];
    const pixel = this.pixelAt(center);
    const turns = joint.type === "ball" ? AXES : axis && joint.type !== "prismatic" ? [axis] : [];
    const rings = turns.flatMap((each) =>
      circle(center, each, scaled(normalized(cross(each, isAlong(each, UP) ? AXES[0] : UP)), RING_RADIUS * pixel)),
    );
    return axis
      ? [[plus(center, axis, -AXIS_LENGTH * pixel), plus(center, axis, AXIS_LENGTH * pixel)], ...rings]
      : rings;
  }
}
