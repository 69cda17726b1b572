// What only space has: sockets, and spin that changes its axis.
import { ORIGIN, cross, minus, plus, scaled, turnAbout } from "@saddle/core/3d";
import { real, whole } from "../../entry.js";
import { defineEntry } from "../entry.js";
import { along, box, cylinder, fixed, ground } from "../parts/bodies.js";
import { GRAVITY, X, Y, Z, times } from "../parts/geometry.js";
import { addRagdoll, type Assembly } from "../parts/machines.js";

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

export const showcaseScenes = [ragdoll, gyroscope, tHandle];
