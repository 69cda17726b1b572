// What a click, or a region of the window, selects.
import { type JointDefinition, type Scene, type Vector } from "@saddle/core/3d";
import { locateJoint } from "@saddle/draw/shared-3d";
import { boundsOfBody, cornersOf, middleOf } from "../../document/3d/geometry.js";
import { everything } from "../../document/edits.js";
import { withWholeGroups } from "../../document/groups.js";
import { hasTwoAnchors, type JointPoint } from "../../document/joint-kinds.js";
import { isDynamic } from "../../document/riders.js";
import type { Selection } from "../../document/selection.js";
import { boundsOf, contains, distanceToSegment, edgesOf } from "../../geometry.js";
import { least } from "../../lists.js";
import { gapBetween, type Aim } from "./aim.js";

/** A joint's points in the order in which its line runs through them. */
export function pointsOfJoint(scene: Scene, joint: JointDefinition): [key: JointPoint, point: Vector][] {
  const { anchorA, anchorB } = locateJoint(scene, joint);
  if (joint.type === "mouse")
    return [
      ["target", anchorA],
      ["anchor", anchorB],
    ];
  if (joint.type === "pulley")
    return [
      ["anchorA", anchorA],
      ["groundAnchorA", joint.groundAnchorA],
      ["groundAnchorB", joint.groundAnchorB],
      ["anchorB", anchorB],
    ];
  return hasTwoAnchors(joint) || !("bodyB" in joint)
    ? [
        ["anchorA", anchorA],
        ["anchorB", anchorB],
      ]
    : [["anchor", anchorB]];
}

export const nearestEnd = (scene: Scene, joint: JointDefinition, aim: Aim): JointPoint =>
  least(pointsOfJoint(scene, joint), ([, point]) => gapBetween(aim.project(point), aim.screen))?.[0] ?? "anchorA";

/** Everything under the pointer, each as a selection of its own, from the front to the back. */
export function itemsAt(scene: Scene, aim: Aim): Selection[] {
  const { joints = [] } = scene;
  const front = aim.spots.at(0);
  const near = joints.flatMap((joint, index) => {
    const points = pointsOfJoint(scene, joint).map(([, point]) => point);
    const line = points.map((point) => aim.project(point)).filter((point) => point !== undefined);
    const isNear =
      line.some((point) => gapBetween(point, aim.screen) <= aim.reach) ||
      edgesOf(line, false).some(([from, to]) => distanceToSegment([...aim.screen], from, to) <= aim.reach);
    return isNear ? [{ bodies: [], joints: [index] }] : [];
  });
  const bodies = [...new Set(aim.spots.map(({ body }) => body))].flatMap((body) => {
    const single = { bodies: [body], joints: [] };
    const group = aim.alone ? single : withWholeGroups(scene, single);
    return group.bodies.length > 1 ? [group, single] : [single];
  });
  // A rope ends in the middle of a ball, which a click there means.
  const isCovered = ({ joints: [joint] }: Selection): boolean =>
    front !== undefined &&
    isDynamic(scene.bodies[front.body]) &&
    (hasTwoAnchors(joints[joint]) || !("bodyB" in joints[joint]));
  return [
    ...near.filter((item) => !isCovered(item)),
    ...bodies.slice(0, 1),
    ...near.filter(isCovered),
    ...bodies.slice(1),
  ];
}

/** What lies wholly inside the region between two aims, and the dynamic bodies whose middles do. */
export function selectionIn(scene: Scene, from: Aim, to: Aim): Selection {
  const { bodies, joints = [] } = scene;
  const [all, region] = [everything(scene), boundsOf([[...from.screen], [...to.screen]])];
  const holds = (points: readonly Vector[]): boolean =>
    points.map((point) => to.project(point)).every((point) => point && contains(region, point));
  return {
    bodies: all.bodies.filter((index) =>
      holds(isDynamic(bodies[index]) ? [middleOf(bodies[index])] : cornersOf(boundsOfBody(bodies[index]))),
    ),
    joints: all.joints.filter((index) => holds(pointsOfJoint(scene, joints[index]).map(([, point]) => point))),
  };
}
