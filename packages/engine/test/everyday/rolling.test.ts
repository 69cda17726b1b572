// Round things that rock and roll, and neither gain speed nor lose too much.
import { expect, it } from "vitest";
import { DT, WEIGHTLESS, circle, expectNear, range } from "../cases/support.js";
import { capsuleBetween, chain, combinations, fixed, segment, start } from "./support.js";

const { PI, abs, cos, hypot, max, sin, sqrt } = Math;

// The dimensions are from Box2D's sample Weeble. Weighted d below the centre of its foot and h above the ground, its
// period is 2π √((I + m h²) / (m g d)).
it.each(combinations({ r: [1, 0.3, 0.05] }))(
  "a weighted toy of radius $r m rocks with its period, and its swing does not grow",
  ({ r }) => {
    const toy = {
      position: [-r * sin(0.1), r + r * cos(0.1)],
      angle: 0.1,
      mass: 7,
      inertia: 25 * r * r,
      centerOfMass: [0, -1.5 * r],
      shapes: [capsuleBetween([0, -r], [0, r], r)],
    };
    const world = start({ gravity: [0, -10], bodies: [fixed(segment([-20, 0], [20, 0])), toy] });
    const [crossings, period] = [[], 2 * PI * sqrt(((25 + 7 * 0.25) * r) / (7 * 10 * 0.5))];
    let [side, swing] = [1, 0];
    world.run(30, (t) => {
      if (world.at(1).angle * side < 0) crossings.push(t);
      side = Math.sign(world.at(1).angle);
      if (t > 30 - period) swing = max(swing, abs(world.at(1).angle));
    });
    expectNear((crossings[8] - crossings[0]) / 4, period, 0.002 * period);
    expectNear(swing, 0.1, 5e-4);
  },
);

// Each corner takes the velocity across the next link, so cos(2π/n)ⁿ of the speed is left after a lap.
it.each(combinations({ n: [32, 128, 512], speed: [3, 15, 40] }))(
  "a ball at $speed m/s in a loop of $n links loses only what the corners take",
  ({ n, speed }) => {
    const ring = range(n).map((i) => [3 * sin((2 * PI * (i - 0.5)) / n), -3 * cos((2 * PI * (i - 0.5)) / n)]);
    const world = start({
      ...WEIGHTLESS,
      bodies: [
        fixed(chain(ring, { loop: true, friction: 0 })),
        { position: [0, 0.25 - 3 * cos(PI / n)], velocity: [speed, 0], shapes: [circle(0.25)] },
      ],
    });
    let [turned, last] = [0, world.at(1)];
    for (let i = 0; i < 2000 && turned < 2 * PI; i++) {
      world.run(DT);
      const now = world.at(1);
      turned += Math.atan2(last.x * now.y - last.y * now.x, last.x * now.x + last.y * now.y);
      last = now;
    }
    expectNear(last.speed / speed, cos((2 * PI) / n) ** n, 0.1);
    expect(hypot(last.x, last.y), "distance from the centre (2.75 when it touches)").toBeLessThanOrEqual(2.9);
  },
);
