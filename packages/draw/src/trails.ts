import { OVERLAY_COLORS } from "./colors.js";
import { dynamicBodies } from "./overlays.js";
import type { Kinds, Space } from "./space.js";

const MAX_TRAILS = 200;
/** Seconds of the world's time. */
const TRAIL_DURATION = 3;
const FADE_LEVELS = 8;

/** The recent paths of the centres of mass. In a large world, those of an even sample of the bodies. */
export class Trails<K extends Kinds> {
  private samples: { time: number; centers: Map<number, K["point"]> }[] = [];

  constructor(private readonly space: Space<K>) {}

  draw(pen: K["pen"], physics: K["physics"]): void {
    this.record(physics);
    this.samples.forEach(({ time, centers }, index) => {
      const freshness = 1 - (physics.time - time) / TRAIL_DURATION;
      pen.color(OVERLAY_COLORS.trail, Math.ceil(freshness * FADE_LEVELS) / FADE_LEVELS);
      for (const [body, center] of centers) {
        const before = this.samples[index - 1]?.centers.get(body);
        if (before && before.some((was, axis) => was !== center[axis])) pen.line(before, center, 1.5);
      }
    });
  }

  private record(physics: K["physics"]): void {
    // After a rollback, what lies in the future goes too.
    this.samples = this.samples.filter(({ time }) => time < physics.time && time > physics.time - TRAIL_DURATION);
    const bodies = dynamicBodies(physics);
    const stride = Math.ceil(bodies.length / MAX_TRAILS);
    const followed = bodies.filter((_, index) => index % stride === 0);
    const centers = new Map(followed.map((body) => [body, this.space.getCenterOfMass(physics, body)]));
    this.samples.push({ time: physics.time, centers });
  }
}
