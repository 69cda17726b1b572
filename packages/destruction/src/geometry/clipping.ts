// Boolean operations by clipper2-ts, on a grid of whole steps. Its offsets, ellipses and decimal scaling call the
// platform's trigonometry and powers, whose last bits differ between runtimes, so none of those is used.
import type { Point } from "@saddle/core";
import { ClipType, Clipper64, FillRule, type Paths64, simplifyPaths } from "clipper2-ts";
import { type Region, type Ring, nest, thicknessOf } from "./regions.js";

/** Steps. A vertex that is nearer than this to the line between its neighbours is only there by rounding. */
const STRAIGHT = 1.5;

/** Steps. Islands and holes that are thinner than this are rounding error too. */
const HAIRLINE = 4;

function execute(type: ClipType, subject: readonly Ring[], tool: readonly Ring[], grid: number): Paths64 {
  const toGrid = (rings: readonly Ring[]): Paths64 =>
    rings.map((ring) => ring.map((vertex) => ({ x: Math.round(vertex[0] / grid), y: Math.round(vertex[1] / grid) })));
  const clipper = new Clipper64();
  clipper.preserveCollinear = false;
  clipper.addSubject(toGrid(subject));
  clipper.addClip(toGrid(tool));
  const paths: Paths64 = [];
  clipper.execute(type, FillRule.Positive, paths);
  return paths;
}

function regionsOf(paths: Paths64, grid: number, step: number): Region[] {
  // Adding 0 turns -0 into 0, which is all that JSON can store.
  const rings = paths.map((path) => path.map(({ x, y }): Point => [x * grid + 0, y * grid + 0]));
  return nest(rings.filter((ring) => thicknessOf([ring]) > HAIRLINE * step));
}

function clip(type: ClipType, subject: readonly Ring[], tool: readonly Ring[], step: number): Region[] {
  return regionsOf(simplifyPaths(execute(type, subject, tool, step), STRAIGHT, true), step, step);
}

/** For rings that cross by a hair: unites them on another grid, and drops no vertex, which could make them cross again. */
export function uncross(rings: readonly Ring[], grid: number, step: number): Region[] {
  return regionsOf(execute(ClipType.Union, rings, [], grid), grid, step);
}

export function unite(rings: readonly Ring[], step: number): Region[] {
  return clip(ClipType.Union, rings, [], step);
}

export function subtract(subject: readonly Ring[], tool: readonly Ring[], step: number): Region[] {
  return clip(ClipType.Difference, subject, tool, step);
}

export function intersect(subject: readonly Ring[], tool: readonly Ring[], step: number): Region[] {
  return clip(ClipType.Intersection, subject, tool, step);
}
