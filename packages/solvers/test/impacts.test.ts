import { describe, expect, it } from "vitest";
import { expectNear } from "../../../test/support/near.js";
import { Bench, DT, randomBody } from "./support/bench.js";
import { cross, dot, plus, scaled, turned } from "./support/dense.js";
import { type Random, below, forRandom, randomVector } from "./support/random.js";

describe("the queue of impacts", () => {
  it("gives what a sort would, by time and then by contact", () => {
    forRandom(20, (random) => {
      const bench = new Bench();
      const waiting = [];
      for (let turn = 0; turn < 150 || waiting.length > 0; turn++) {
        if (turn < 150 && random(0, 1) < 0.65) {
          const impact = [below(random, 12) / 8, below(random, 20)];
          bench.probes.enqueue(...impact);
          waiting.push(impact);
        } else {
          expect(bench.read("dequeue")).toEqual(waiting.sort((a, b) => a[0] - b[0] || a[1] - b[1]).shift() ?? []);
        }
      }
      expect(bench.read("dequeue")).toEqual([]);
    });
  });
});

/** Two bodies that close at a point. `jacobian` is that of their separation. */
function createCollision(random: Random, restitution: number, friction = 0) {
  const [a, b] = [randomBody(random, 3), randomBody(random, 3)];
  const [point, direction] = [randomVector(random, 2), turned([1, 0], random(-Math.PI, Math.PI))];
  const along = (body) => [...direction, cross(plus(point, body.pose, -1), direction)];
  const opening = [0, 0, 0, ...scaled(along(a), -1), ...along(b)];
  const sign = -Math.sign(dot(opening, [0, 0, 0, ...a.velocity, ...b.velocity]));
  const bench = new Bench();
  const slots = [a, b].map((body) => bench.addBody({ ...body, restitution }));
  bench.addContact(slots[0], slots[1], { normal: scaled(direction, sign), points: [point], friction });
  return { bench, jacobian: scaled(opening, sign) };
}

function energyOf(bench: Bench) {
  const squares = bench.velocities("start").map((speed) => speed * speed);
  return dot(squares.slice(3), bench.all("masses").slice(3)) / 2;
}

describe("one impact", () => {
  it("gives two free bodies the impulse (1 + e) × closing speed / response, at its time", () => {
    forRandom(60, (random) => {
      const [restitution, time] = [random(0, 1), random(0, DT)];
      const { bench, jacobian } = createCollision(random, restitution);
      const [masses, before] = [bench.all("masses"), bench.all("velocity")];
      const kick = jacobian.map((value, i) => value / masses[i]);
      const impulse = (-(1 + restitution) * dot(jacobian, before)) / dot(jacobian, kick);
      // The contact is stored in f32.
      expectNear(bench.probes.hit(0, time), impulse, 1e-6 / dot(jacobian, kick) + 1e-6 * impulse);
      expectNear(bench.velocities("start"), plus(before, kick, impulse), 1e-5);
      expectNear(bench.velocities("end"), plus(before, kick, impulse), 1e-5);
      const shifts = [0, 1, 2].map((slot) => bench.motion(slot)).flatMap((m) => [m.shiftX, m.shiftY, m.shiftAngle]);
      expectNear(shifts, scaled(kick, -impulse * time), 1e-5 * DT);
    });
  });

  it("keeps momentum with friction, and adds no energy even when it is elastic", () => {
    forRandom(100, (random) => {
      const { bench } = createCollision(random, 1, random(0.2, 2));
      const momentum = () => {
        const parts = bench.velocities("start").map((speed, i) => speed * bench.all("masses")[i]);
        const [a, b] = [parts.slice(3, 6), parts.slice(6)];
        return plus(plus(a, b), [0, 0, cross(bench.bodies[1].pose, a) + cross(bench.bodies[2].pose, b)]);
      };
      const before = { energy: energyOf(bench), momentum: momentum() };
      bench.probes.hit(0, 0);
      expect(energyOf(bench)).toBeLessThanOrEqual(before.energy * (1 + 1e-12));
      expectNear(momentum(), before.momentum, 1e-6 * Math.max(bench.bodies[1].masses[0], bench.bodies[2].masses[0]));
    });
  });

  it("spins a disc by friction, as far as Coulomb allows or until it rolls", () => {
    forRandom(30, (random) => {
      const [speed, friction] = [random(0, 6), Math.fround(random(0, 1))];
      const bench = new Bench();
      const disc = bench.addBody({ inertia: 0.5, pose: [0, 1, 0], velocity: [speed, -1, 0], restitution: 0.5 });
      bench.probes.hit(bench.addContact(0, disc, { friction }), 0);
      const drag = Math.min(1.5 * friction, speed / 3);
      expectNear(bench.velocities("start").slice(3), [speed - drag, 0.5, -2 * drag], 1e-9);
    });
  });

  it("bounces a heavy ball off a light crate on the floor as off the floor", () => {
    const bench = new Bench();
    const crate = bench.addBody({ pose: [0, 0.5, 0] });
    const ball = bench.addBody({ mass: 100, pose: [0, 1.5, 0], velocity: [0, -4, 0], restitution: 0.5 });
    bench.addContact(0, crate);
    bench.probes.hit(bench.addContact(crate, ball, { points: [[0, 1]] }), 0);
    expectNear(bench.velocities("start").slice(3), [0, 0, 0, 0, 2, 0], 1e-3);
  });
});
