import { EARTH_GRAVITY, invalidValue, unknownName } from "@saddle/core";
import {
  BODY_TYPES,
  getCenterOfMass,
  getDebugBounds,
  getDebugCells,
  getSettings,
  type Physics,
  type Point,
} from "@saddle/engine";
import { query } from "bitecs";
import { INK, OVERLAY_COLORS } from "./colors.js";
import type { Pen } from "./pen.js";

/** What a view can show besides the bodies. */
export const OVERLAY_NAMES = [
  "joints",
  "contacts",
  "forces",
  "forceChains",
  "bounds",
  "cells",
  "centers",
  "trails",
  "sleep",
  "islands",
  "solvers",
] as const;

/** One of `OVERLAY_NAMES`. */
export type OverlayName = (typeof OVERLAY_NAMES)[number];

export function checkOverlays(names: readonly OverlayName[]): void {
  if (typeof names !== "object" || names === null || !(Symbol.iterator in names))
    throw invalidValue("overlays", "a list of names", names);
  for (const name of names) if (!OVERLAY_NAMES.includes(name)) throw unknownName("overlay", name, OVERLAY_NAMES);
}

export const DYNAMIC = BODY_TYPES.indexOf("dynamic");
/** Pixels for a force of one mean body weight. Each doubling adds about as much again. */
const ARROW_LENGTH = 12;
const CHAIN_WIDTH = 0.9;

export function drawContacts(pen: Pen, physics: Physics): void {
  pen.color(OVERLAY_COLORS.contact);
  forEachContactPoint(physics, (point) => pen.dot(point, 3, 4));
}

/** An arrow at each contact point, for the force on the upper body: the normal force and its share of friction. */
export function drawForces(pen: Pen, physics: Physics): void {
  const { Contact } = physics.components;
  const unit = weightImpulse(physics);
  pen.color(OVERLAY_COLORS.force);
  forEachContactPoint(physics, (point, contact, index) => {
    const impulse = (index ? Contact.impulse2 : Contact.impulse1)[contact];
    if (impulse <= 0) return;
    const friction = (Contact.frictionImpulse[contact] * impulse) / normalImpulse(physics, contact);
    const [x, y] = [Contact.normalX[contact], Contact.normalY[contact]];
    // Friction is along the normal turned clockwise.
    const heading = Math.atan2(y, x) - Math.atan2(friction, impulse) + (y < 0 ? Math.PI : 0);
    const length = ARROW_LENGTH * Math.log2(1 + Math.hypot(impulse, friction) / unit);
    if (length > 2) pen.arrow(point, pen.towards(point, heading, length), 1.25);
  });
}

/** Lines from centre to centre through each contact's centre of pressure, wider where more load passes. */
export function drawForceChains(pen: Pen, physics: Physics): void {
  const { Body, Contact } = physics.components;
  const unit = weightImpulse(physics);
  pen.color(OVERLAY_COLORS.forceChain, 0.9);
  for (const contact of query(physics.ecs, [Contact])) {
    const impulse = normalImpulse(physics, contact);
    const width = CHAIN_WIDTH * Math.log2(1 + impulse / unit);
    if (!(width > 0.1)) continue;
    const share = Contact.impulse1[contact] / impulse;
    const point: Point = [
      share * Contact.x1[contact] + (1 - share) * Contact.x2[contact],
      share * Contact.y1[contact] + (1 - share) * Contact.y2[contact],
    ];
    for (const body of [Contact.bodyA[contact], Contact.bodyB[contact]]) {
      if (Body.type[body] === DYNAMIC) pen.line(point, getCenterOfMass(physics, body), width);
    }
  }
}

export function drawBounds(pen: Pen, physics: Physics): void {
  pen.color(OVERLAY_COLORS.bounds, 0.8);
  for (const { min, max } of getDebugBounds(physics)) pen.rectangle(min, max);
}

export function drawCells(pen: Pen, physics: Physics): void {
  pen.color(OVERLAY_COLORS.cell, 0.5);
  for (const { min, max } of getDebugCells(physics)) pen.rectangle(min, max);
}

export function drawCenters(pen: Pen, physics: Physics): void {
  for (const body of dynamicBodies(physics)) {
    const center = getCenterOfMass(physics, body);
    pen.color(INK).dot(center, 3.5, 8);
    pen.color(OVERLAY_COLORS.center).dot(center, 2.25, 8);
  }
}

export function dynamicBodies(physics: Physics): number[] {
  const { Body } = physics.components;
  return Array.from(query(physics.ecs, [Body])).filter((body) => Body.type[body] === DYNAMIC);
}

/** The point is good until the next visit. */
function forEachContactPoint(physics: Physics, visit: (point: Point, contact: number, index: number) => void): void {
  const { Contact } = physics.components;
  const point: Point = [0, 0];
  for (const contact of query(physics.ecs, [Contact])) {
    for (let index = 0; index < Contact.pointCount[contact]; index++) {
      point[0] = (index ? Contact.x2 : Contact.x1)[contact];
      point[1] = (index ? Contact.y2 : Contact.y1)[contact];
      visit(point, contact, index);
    }
  }
}

function normalImpulse(physics: Physics, contact: number): number {
  const { Contact } = physics.components;
  return Contact.impulse1[contact] + (Contact.pointCount[contact] > 1 ? Contact.impulse2[contact] : 0);
}

/** The impulse that holds up a body of mean mass for a step. No solver changes it, so two views share one scale. */
function weightImpulse(physics: Physics): number {
  const { Body } = physics.components;
  const { gravity, fixedStep, unitsPerMeter } = getSettings(physics);
  const bodies = dynamicBodies(physics);
  const meanMass = bodies.reduce((sum, body) => sum + Body.mass[body], 0) / bodies.length;
  return meanMass * (Math.hypot(gravity[0], gravity[1]) || EARTH_GRAVITY * unitsPerMeter) * fixedStep;
}
