// Which joints, and which of their points, go along with bodies that are moved, in either dimension.
import type { AnyJoint, AnyScene, JointOf } from "../dimension.js";
import { isPin, withoutFit, type JointPoint } from "./joint-kinds.js";
import { bodiesOf, coupledJointsOf } from "./references.js";
import { goesWith } from "./riders.js";
import type { Selection } from "./selection.js";

/** How a move bears on one joint. */
export interface Carriage {
  readonly carriesB: boolean;
  /** Whether its end on A moves, which may be on the world. */
  readonly movesA: boolean;
  /** Whether both its bodies move as one piece. */
  readonly isRigid: boolean;
  /** Whether its body moves, and the one that it is mounted on does not. */
  readonly leavesMount: boolean;
  readonly moves: Readonly<Record<JointPoint, boolean>>;
}

export interface Mover<Body, Joint> {
  readonly resizes: boolean;
  body(body: Body): Body;
  joint(joint: Joint, carriage: Carriage): Joint;
}

/** Hands the mover each selected body, and each joint that is selected or holds one. */
export function carry<Scene extends AnyScene>(
  scene: Scene,
  selection: Selection,
  mover: Mover<Scene["bodies"][number], JointOf<Scene>>,
): Scene {
  const [bodies, selected] = [new Set(selection.bodies), new Set(selection.joints)];
  const all = scene.joints ?? [];
  const countCarried = (joint: AnyJoint): number => bodiesOf(joint).filter((body) => bodies.has(body)).length;
  const isRigid = (joint: AnyJoint): boolean => !mover.resizes && countCarried(joint) === 2;
  const isRefitted = (joint: AnyJoint): boolean => countCarried(joint) > 0 && !isRigid(joint);

  function carriageOf(joint: AnyJoint, isSelected: boolean): Carriage {
    const { bodyA = -1, bodyB } = joint as { bodyA?: number; bodyB: number };
    const [carriesA, carriesB] = [bodies.has(bodyA), bodies.has(bodyB)];
    const movesA = carriesA || isSelected || (joint.type === "mouse" && carriesB);
    const movesB = carriesB || isSelected;
    const takesAnchor = isPin(joint) ? goesWith(scene, joint, bodies) : carriesB;
    return {
      carriesB,
      movesA,
      isRigid: isRigid(joint),
      leavesMount: isPin(joint) && takesAnchor && carriesA !== carriesB && !isSelected,
      moves: {
        anchor: isSelected || takesAnchor,
        anchorA: movesA,
        anchorB: movesB,
        groundAnchorA: movesA && movesB,
        groundAnchorB: movesA && movesB,
        target: movesA,
      },
    };
  }

  const joints = all.map((joint, index) => {
    if (!("bodyB" in joint))
      return coupledJointsOf(joint).some((other) => isRefitted(all[other])) ? withoutFit(joint) : joint;
    const isTouched = selected.has(index) || countCarried(joint) > 0;
    return isTouched ? mover.joint(joint, carriageOf(joint, selected.has(index))) : joint;
  });
  return {
    ...scene,
    bodies: scene.bodies.map((body, index) => (bodies.has(index) ? mover.body(body) : body)),
    ...(scene.joints && { joints }),
  };
}
