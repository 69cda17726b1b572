import { BODY_TYPES, EARTH_GRAVITY, type Column } from "@saddle/core/shared";
import { query } from "bitecs";
import { INK, OVERLAY_COLORS } from "./colors.js";
import type { DrawnWorld, Kinds, Space } from "./space.js";

export const DYNAMIC = BODY_TYPES.indexOf("dynamic");
/** Pixels for a force of one mean body weight. Each doubling adds about as much again. */
const ARROW_LENGTH = 12;
const CHAIN_WIDTH = 0.9;

export function dynamicBodies(physics: DrawnWorld): number[] {
  const { Body } = physics.components;
  return Array.from(query(physics.ecs, [Body])).filter((body) => Body.type[body] === DYNAMIC);
}

/** The overlays that are drawn from the world as it is now, each by its name. */
export class Overlays<K extends Kinds> {
  constructor(
    private readonly space: Space<K>,
    private readonly physics: K["physics"],
  ) {}

  contacts(pen: K["pen"]): void {
    pen.color(OVERLAY_COLORS.contact);
    this.forEachContact((_, points) => {
      for (const { point } of points) pen.dot(point, 3, 4);
    });
  }

  /** An arrow at each contact point, for the force on the upper body. */
  forces(pen: K["pen"]): void {
    const unit = this.weightImpulse();
    pen.color(OVERLAY_COLORS.force);
    this.forEachContact((contact, points, total) => {
      for (const { point, impulse } of points) {
        if (impulse <= 0) continue;
        const push = this.space.impulseAt(this.physics, contact, impulse, total);
        const size = Math.hypot(...push);
        const length = ARROW_LENGTH * Math.log2(1 + size / unit);
        if (!(length > 2)) continue;
        pen.focus?.(point);
        const tip = point.map((start, axis) => start + (length * pen.pixel * push[axis]) / size);
        pen.arrow(point, tip, 1.25);
      }
    });
  }

  /** Lines from centre to centre through each contact's centre of pressure, wider where more load passes. */
  forceChains(pen: K["pen"]): void {
    const { Body, Contact } = this.physics.components;
    const unit = this.weightImpulse();
    pen.color(OVERLAY_COLORS.forceChain, 0.9);
    this.forEachContact((contact, points, total) => {
      const width = CHAIN_WIDTH * Math.log2(1 + total / unit);
      if (!(width > 0.1)) return;
      const center = points[0].point.map((_, axis) =>
        points.reduce((sum, { point, impulse }) => sum + (impulse / total) * point[axis], 0),
      );
      for (const body of [Contact.bodyA[contact], Contact.bodyB[contact]]) {
        if (Body.type[body] === DYNAMIC) pen.line(center, this.space.getCenterOfMass(this.physics, body), width);
      }
    });
  }

  bounds(pen: K["pen"]): void {
    pen.color(OVERLAY_COLORS.bounds, 0.8);
    for (const { min, max } of this.space.getDebugBounds(this.physics)) pen.box(min, max);
  }

  cells(pen: K["pen"]): void {
    pen.color(OVERLAY_COLORS.cell, 0.5);
    for (const { min, max } of this.space.getDebugCells(this.physics)) pen.box(min, max);
  }

  centers(pen: K["pen"]): void {
    for (const body of dynamicBodies(this.physics)) {
      const center = this.space.getCenterOfMass(this.physics, body);
      pen.color(INK).dot(center, 3.5, 8);
      pen.color(OVERLAY_COLORS.center).dot(center, 2.25, 8);
    }
  }

  /** Each point has its normal impulse, and `total` is their sum. They are good until the next visit. */
  private forEachContact(
    visit: (contact: number, points: readonly { point: number[]; impulse: number }[], total: number) => void,
  ): void {
    const { Contact } = this.physics.components;
    const columns = this.space.contactPoints(this.physics);
    const points = columns.map(({ coordinates }) => ({ point: coordinates.map(() => 0), impulse: 0 }));
    const firstPoints = Array.from({ length: points.length + 1 }, (_, count) => points.slice(0, count));
    for (const contact of query(this.physics.ecs, [Contact])) {
      const count = Contact.pointCount[contact];
      let total = 0;
      for (let index = 0; index < count; index++) {
        readRow(columns[index].coordinates, contact, points[index].point);
        total += points[index].impulse = columns[index].impulse[contact];
      }
      visit(contact, firstPoints[count], total);
    }
  }

  /** The impulse that holds up a body of mean mass for a step. No solver changes it, so two views share one scale. */
  private weightImpulse(): number {
    const { Body } = this.physics.components;
    const { gravity, fixedStep, unitsPerMeter } = this.space.getSettings(this.physics);
    const bodies = dynamicBodies(this.physics);
    const meanMass = bodies.reduce((sum, body) => sum + Body.mass[body], 0) / bodies.length;
    return meanMass * (Math.hypot(...Array.from(gravity)) || EARTH_GRAVITY * unitsPerMeter) * fixedStep;
  }
}

function readRow(columns: readonly Column[], entity: number, out: number[]): void {
  for (let axis = 0; axis < columns.length; axis++) out[axis] = columns[axis][entity];
}
