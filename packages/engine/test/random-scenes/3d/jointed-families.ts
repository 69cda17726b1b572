// Random scenes with joints.
import { range } from "../../cases/support.js";
import { addLinks, body, hinge, plus, rod, scaled } from "../parts.js";
import {
  COMPOUND,
  SIDES,
  SOLID,
  X,
  Y,
  Z,
  about,
  anyDirection,
  anyHeading,
  anyRotation,
  anyVector,
  box,
  cylinder,
  emptyRoom,
  litter,
  pile,
  sphere,
  terrain,
  turned,
} from "./parts.js";

const { PI, sin } = Math;

const BALL = { type: "ball" };

export const JOINTED_FAMILIES = {
  // A chain with a spinning ball on its end is thrown from the side. Its joints are balls, or hinges about any axis.
  chain(random) {
    const [scene, count] = [emptyRoom(random, [9, 18, 9]), random.int(4, 20)];
    const way = turned(turned([0.4, 0, 0], about(Z, random.real(-1.2, 0.3))), anyHeading(random));
    const points = range(count + 1).map((i) => plus([0, 9, 0], way, i));
    const last = addLinks(scene, points, 0, { density: 10, group: -1 }, BALL);
    if (random.pick(false, true))
      for (const joint of scene.joints) Object.assign(joint, { type: "revolute", axis: anyDirection(random) });
    const weight = sphere(0.3, { density: random.log(0.2, 1500), group: -1 });
    scene.bodies.push(body(points[count], weight, { angularVelocity: anyVector(random, 10) }));
    scene.joints.push(hinge(last, last + 1, points[count], BALL));
    return scene;
  },

  // A slack bridge of hinged planks, on which things are dropped.
  bridge(random) {
    const [scene, count] = [emptyRoom(random, [4, 9, 2]), random.int(8, 20)];
    const points = range(count + 1).map((i) => [7 * (i / count - 0.5), 4 - 0.8 * sin((PI * i) / count), 0]);
    for (const i of range(count)) {
      const [x, y] = plus(points[i + 1], points[i], -1);
      const plank = box(0.95 * Math.hypot(x, y), 0.1, 2, { density: 1 });
      scene.bodies.push(body(plus(points[i], [x, y, 0], 0.5), plank, { rotation: about(Z, Math.atan2(y, x)) }));
    }
    scene.joints = points.map((point, i) => hinge(i, (i + 1) % (count + 1), point, { axis: Z }));
    const options = { ratio: random.pick(3, 100, 1000), bounce: random.pick(0, 0.5) };
    scene.bodies.push(...litter(random, random.int(1, 15), [-2.5, 4.5, -1], [5, 2], options));
    return scene;
  },

  // Crank-rocker loops, well clear of their dead points, swinging freely or turned by a bounded motor.
  // Their four parallel hinges hold three ways of moving twice over.
  linkage(random) {
    const scene = { ...emptyRoom(random, [9, 9, 9]), driven: random.pick(false, true) };
    const heading = anyHeading(random);
    const [pivot, crank, coupler, rocker] = [
      [0, 4, 0],
      [0, 4 + random.real(0.3, 0.6), 0],
      [random.real(1.8, 2.2), random.real(5.6, 6), 0],
      [2, 4, 0],
    ].map((point) => turned(point, heading));
    const pin = { axis: turned(Z, heading) };
    for (const [i, points] of [
      [pivot, crank],
      [crank, coupler],
      [coupler, rocker],
    ].entries())
      addLinks(scene, points, i, { density: 10 * random.log(1, random.pick(3, 1e2, 1e4)), group: -1 }, pin);
    scene.joints.push(hinge(3, 0, rocker, pin));
    if (scene.driven) scene.joints[0].motor = { speed: random.real(-8, 8), maxTorque: random.log(1, 1e4) };
    const tail = range(random.int(1, 4)).map((i) => plus(coupler, [0.5, 0, 0], i));
    addLinks(scene, tail, 2, { density: 10 * random.log(1, 100), group: -1 }, BALL);
    return scene;
  },

  // Hips, shoulders and necks are balls with limits, and knees and elbows are hinges.
  ragdoll(random) {
    const scene = emptyRoom(random, [3, 9, 1.5]);
    const limits = [-random.real(0.3, 1.2), random.real(0.3, 1.2)];
    const socket = { ...BALL, swingLimit: random.real(0.3, 1.5), twistLimits: limits };
    for (let doll = 0, count = random.int(1, 5); doll < count; doll++) {
      const [rotation, first, material] = [
        anyRotation(random),
        scene.bodies.length,
        { density: 1000, group: -1 - doll },
      ];
      const at = ([x, y]) => plus([doll % 2 ? 1.3 : -1.3, 1.3 + 2.2 * (doll >> 1), 0], turned([x, y, 0], rotation));
      const addLimb = (...outline) => {
        const [root, middle, tip] = outline.map(at);
        const upper = addLinks(scene, [root, middle], first, material, { ...socket, axis: plus(middle, root, -1) });
        if (tip) addLinks(scene, [middle, tip], upper, material, { axis: turned(X, rotation), limits });
      };
      scene.bodies.push(rod(at([0, -0.1]), at([0, 0.45]), 0.14, material));
      addLimb([0, 0.55], [0, 0.8]);
      for (const x of SIDES) {
        addLimb([0.1 * x, 0.45], [0.4 * x, 0.3], [0.6 * x, 0.05]);
        addLimb([0.08 * x, -0.1], [0.15 * x, -0.55], [0.2 * x, -0.95]);
      }
      const velocity = anyVector(random, 8);
      for (const part of scene.bodies.slice(first)) part.velocity = velocity;
    }
    const options = { ratio: 2000, bounce: random.pick(0, 0.5) };
    scene.bodies.push(...litter(random, random.int(0, 3), [-1.5, 7.5, -0.5], [3, 1], options));
    return scene;
  },

  // Each loose body hangs from the ceiling or from an earlier one, by a rod, a rope, a weld, a ball or a hinge.
  mobile(random) {
    const scene = emptyRoom(random, [4, 8, 4]);
    const options = { kinds: [...SOLID, ...COMPOUND], ratio: random.pick(3, 100), speed: 0, spin: 0 };
    scene.bodies.push(...litter(random, random.int(3, 12), [-1.5, 4, -1], [3, 2], options));
    for (let bodyB = 1; bodyB < scene.bodies.length; bodyB++) {
      const [bodyA, type] = [random.int(0, bodyB - 1), random.pick("distance", "rope", "weld", "ball", "revolute")];
      const anchorA = bodyA === 0 ? [random.real(-2, 2), 7.5, random.real(-2, 2)] : scene.bodies[bodyA].position;
      const anchorB = plus(scene.bodies[bodyB].position, anyVector(random, 0.1));
      const anchor = scaled(plus(anchorA, anchorB), 0.5);
      const place = type === "distance" || type === "rope" ? { anchorA, anchorB } : { anchor };
      const axis = type === "revolute" && { axis: anyDirection(random) };
      // What hangs from the room must still meet its walls.
      scene.joints.push({ type, bodyA, bodyB, ...place, ...axis, collideConnected: bodyA === 0 });
    }
    return scene;
  },

  // A car on sprung wheels, two of which steer, drives over bumps and into litter.
  car(random) {
    const [scene, mass] = [{ ...emptyRoom(random, [20, 12, 4]), driven: true }, random.log(20, 2000)];
    scene.bodies.push(
      body([-17, 1.2, 0], box(2.4, 0.4, 1.2, { density: mass, group: -1 })),
      terrain(random, scene.bounds, 1, (x) => 0.2 + (x > -14 ? random.real(0, 0.4) : 0)),
    );
    const drive = {
      spring: { stiffness: 30 * mass, damping: 2 * mass },
      limits: [-0.2, 0.2],
      motor: { speed: -random.real(5, 30), maxTorque: mass * random.real(0.15, 0.75) },
    };
    const steering = { servo: { target: random.real(-0.2, 0.2), maxTorque: 10 * mass } };
    const tyre = cylinder(scaled(Z, 0.125), 0.4, { density: mass / 4, friction: 1, group: -1 });
    for (const anchor of [-17.9, -16.1].flatMap((x) => SIDES.map((side) => [x, 0.7, 0.75 * side]))) {
      const bodyB = scene.bodies.push(body(anchor, tyre)) - 1;
      const wheel = { type: "wheel", bodyA: 1, bodyB, anchor, axis: Y, axle: Z, ...drive };
      scene.joints.push(anchor[0] > -17 ? { ...wheel, steering } : wheel);
    }
    scene.bodies.push(...litter(random, 12, [-8, 0.8, -1.5], [2, 3], { ratio: 30 }));
    return scene;
  },

  // A ram with a bounded force, of up to 1,000 times the pile's weight, presses it at walking pace.
  press(random) {
    const scene = pile(random, {}, { driven: true });
    const [halfWidth, height, halfDepth] = scene.bounds;
    const anchor = [0, height - 0.6, 0];
    const motor = { speed: -random.real(0.5, 2), maxForce: 1.5 * scene.bodies.length * random.log(2, 1000) };
    const ram = scene.bodies.push(body(anchor, box(2 * halfWidth - 0.02, 0.8, 2 * halfDepth - 0.02))) - 1;
    return { ...scene, joints: [{ type: "prismatic", bodyA: 0, bodyB: ram, anchor, axis: Y, motor }] };
  },

  // Rotors on ball joints spin fast about any axis, and nod and precess.
  tops(random) {
    const scene = emptyRoom(random, [3, 5, 3]);
    for (const i of range(random.int(1, 4))) {
      const [anchor, rotation] = [[1.6 * (i % 2) - 0.8, 2, 1.6 * (i >> 1) - 0.8], anyRotation(random)];
      const [axle, density] = [turned(Y, rotation), random.log(1, 100)];
      const rotor = random.pick(cylinder(scaled(Y, 0.04), 0.4, { density }), box(0.6, 0.08, 0.4, { density }));
      const angularVelocity = scaled(axle, random.real(5, 60));
      scene.bodies.push(body(plus(anchor, axle, random.real(0.1, 0.6)), rotor, { rotation, angularVelocity }));
      scene.joints.push(hinge(0, i + 1, anchor, BALL));
    }
    return scene;
  },
};
