import { axisAngle } from "saddle-physics/3d";

/** A row of turned boxes, each on a joint of another type, in the world's coordinates. */
export function everyJoint() {
  const at = (index, y = 0) => [3 * (index % 5), 4 * Math.floor(index / 5) + y, 0];
  const joints = [
    { type: "revolute", anchor: at(0, 0.5), axis: [0, 1, 1], motor: { speed: 1 } },
    { type: "prismatic", anchor: at(1), axis: [2, 1, 0], limits: [-1, 1] },
    { type: "ball", anchor: at(2, 0.5), axis: [0, -1, 0], swingLimit: 0.6 },
    { type: "weld", anchor: at(3, 0.5) },
    { type: "wheel", bodyA: 3, anchor: at(4), axis: [0, 1, 0], axle: [1, 0, 1], spring: { stiffness: 30 } },
    { type: "distance", anchorA: at(5, 2), spring: { stiffness: 20 } },
    { type: "rope", anchorA: at(6, 2), anchorB: at(6, 0.5) },
    { type: "motor", bodyA: 6, anchor: at(7) },
    { type: "mouse", anchor: at(8), target: at(8, 1.5) },
    { type: "pulley", bodyA: 8, groundAnchorA: at(8, 2), groundAnchorB: at(9, 2) },
  ].map((joint, bodyB) => ({ ...joint, bodyB }));
  const shapes = [{ type: "box", width: 1, height: 1, depth: 1 }];
  return {
    dimensions: 3,
    bodies: joints.map((_, index) => ({ position: at(index), rotation: axisAngle([1, 2, 3], index), shapes })),
    joints: [
      ...joints,
      { type: "gear", jointA: 0, jointB: 1, ratio: 2 },
      { type: "tendon", terms: [1, 5].map((joint) => ({ joint, coefficient: 1 })), limits: [-9, 9] },
    ],
  };
}
