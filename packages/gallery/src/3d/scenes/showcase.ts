// What only space has: grips from three sides, sockets, and spin that changes its axis.
import { ORIGIN, cross, minus, plus, rotated, scaled, turnAbout, type JointDefinition } from "@saddle/core/3d";
import { real, whole } from "../../entry.js";
import { LIFT_ACCELERATION, liftAndShake } from "../../parts/lift.js";
import { defineEntry } from "../entry.js";
import { along, body, box, cylinder, fixed, ground } from "../parts/bodies.js";
import { GRAVITY, X, Y, Z, times } from "../parts/geometry.js";
import { addRagdoll, type Assembly } from "../parts/machines.js";

const grasp = defineEntry({
  name: "grasp-3d",
  title: "Grasp",
  description: "Three fingers close on a can, lift it and shake it, holding it by friction alone.",
  category: "showcase",
  parameters: {
    grip: real(1.5, [0.1, 100], "The fingers' force over the least that holds the can through the motion"),
    friction: real(0.5, [0.05, 2], "Friction coefficient of the fingers and the can"),
    mass: real(1, [0.01, 1000], "Of the can, kg"),
    fingers: whole(3, [2, 5], "Fingers, evenly spaced"),
    shake: real(1, [0, 5], "Acceleration while shaking, in g"),
  },
  duration: 6,
  build({ grip, friction, mass, fingers: count, shake }) {
    const [radius, gap, thickness] = [0.5, 0.2, 0.2];
    const load = mass * (GRAVITY + Math.max(LIFT_ACCELERATION, shake * GRAVITY));
    const motor = { speed: 0.5, maxForce: (grip * load) / (count * friction) };
    const can = body([0, 0.5, 0], cylinder(...along(Y, 1), radius, { friction }), { name: "can", mass });
    const palm = body([0, 2.1, 0], cylinder(...along(Y, 0.4), 1), { name: "palm", mass: 2 * mass });
    const turns = times(count, (i) => turnAbout(Y, (2 * Math.PI * i) / count));
    const fingers = turns.map((rotation, i) => {
      const position = rotated([radius + gap + thickness / 2, 1, 0], rotation);
      return body(position, box([thickness, 1.8, 0.4], { friction }), { name: `finger ${i + 1}`, rotation, mass });
    });
    const slides = turns.map((rotation, i): JointDefinition => {
      const travel = { axis: rotated([-1, 0, 0], rotation), limits: [-gap, gap + 0.1] } as const;
      const anchor = fingers[i].position;
      return { type: "prismatic", bodyA: "palm", bodyB: `finger ${i + 1}`, anchor, ...travel, motor: { ...motor } };
    });
    // Keyframes change a motor's speed once in a step. With no bound on its force, it would do that in one substep, as a jerk.
    const lift = { speed: liftAndShake(shake * GRAVITY), maxForce: 1.05 * (3 + count) * load };
    return {
      bodies: [can, ...fingers, palm, ground(10)],
      joints: [
        ...slides,
        { name: "lift", type: "prismatic", bodyB: "palm", anchor: palm.position, axis: Y, motor: lift },
      ],
    };
  },
});

const ragdoll = defineEntry({
  name: "ragdoll-3d",
  title: "Ragdoll",
  description: "A figure is pushed down a flight of stairs, and its joints keep to their limits.",
  category: "showcase",
  parameters: { stairs: whole(8, [1, 50], "Stairs"), push: real(2, [0, 10], "How fast it starts to topple, rad/s") },
  duration: 8,
  build({ stairs, push }) {
    const [rise, tread] = [0.25, 0.25];
    const flight = times(stairs, (i) => {
      const [height, length] = [(i + 1) * rise, 1 + (stairs - 1 - i) * tread];
      return box([4, rise, length], { center: [0, height - rise / 2, length / 2 - 1] });
    });
    const scenery = [
      ground(4 * stairs * tread + 20),
      { name: "stairs", type: "static", position: ORIGIN, shapes: flight },
    ] as const;
    const figure: Assembly = { bodies: [...scenery], joints: [] };
    const feet = [0, stairs * rise, -0.1] as const;
    addRagdoll(figure, plus(feet, Y, 0.87), turnAbout(Y, 0.4), { sockets: true });
    const angularVelocity = scaled(X, push);
    for (const part of figure.bodies.slice(scenery.length))
      Object.assign(part, { angularVelocity, velocity: cross(angularVelocity, minus(part.position, feet)) });
    return figure;
  },
});

const gyroscope = defineEntry({
  name: "gyroscope-3d",
  title: "Gyroscope",
  description: "A spinning wheel, held by one end of its level axle, circles its post and does not fall.",
  category: "showcase",
  parameters: {
    spin: real(60, [0, 150], "Of the wheel about its axle, rad/s"),
    arm: real(0.3, [0.15, 1], "From the post to the wheel, m"),
  },
  duration: 10,
  build({ spin, arm }) {
    const [radius, height] = [0.4, 1.6];
    const pivot = scaled(Y, height);
    // It circles steadily at its weight's moment over its spin's momentum. Let go without that speed, it would nod too.
    const steadyRate = (GRAVITY * arm) / (((radius * radius) / 2) * spin);
    const rate = steadyRate < spin ? steadyRate : 0;
    const axle = cylinder(scaled(X, -arm), ORIGIN, 0.02, { density: 1 });
    const wheel = { name: "wheel", position: plus(pivot, X, arm), shapes: [cylinder(...along(X, 0.06), radius), axle] };
    return {
      bodies: [
        { ...wheel, velocity: scaled(Z, -rate * arm), angularVelocity: [spin, rate, 0] },
        fixed(ORIGIN, cylinder(ORIGIN, pivot, 0.03), { name: "post" }),
        ground(6),
      ],
      joints: [{ type: "ball", bodyA: "post", bodyB: "wheel", anchor: pivot }],
    };
  },
});

const tHandle = defineEntry({
  name: "t-handle-3d",
  title: "Tumbling T-handle",
  description: "A weightless handle that spins about its stem turns end over end, again and again.",
  category: "showcase",
  parameters: {
    spin: real(10, [0, 100], "About the stem, which is its middle axis of inertia, rad/s"),
    wobble: real(0.1, [0, 10], "About the bar, rad/s"),
  },
  duration: 20,
  build({ spin, wobble }) {
    const shapes = [cylinder(...along(X, 1), 0.08), cylinder(scaled(Y, -0.08), scaled(Y, -0.6), 0.06)];
    return { gravity: ORIGIN, bodies: [{ name: "handle", shapes, angularVelocity: [wobble, spin, 0] }] };
  },
});

export const showcaseScenes = [grasp, ragdoll, gyroscope, tHandle];
