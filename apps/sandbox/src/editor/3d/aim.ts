// Where the mouse or a finger points in space.
import { dot, minus, plus, scaled, type Point, type Vector } from "@saddle/core/3d";
import { ALIGNED } from "../../document/3d/geometry.js";
import type { Ray, Spot } from "../../document/3d/probing.js";
import { roundTo } from "../../geometry.js";
import { least } from "../../lists.js";

export interface Aim {
  readonly ray: Ray;
  /** Where the ray enters each shape, nearest first. */
  readonly spots: readonly Spot[];
  /** In the window, in pixels. */
  readonly screen: readonly [x: number, y: number];
  /** Where a point of the world is in the window. Undefined behind the camera. */
  project(point: Vector): [x: number, y: number] | undefined;
  /** A screen pixel, in world units, where the camera looks. */
  readonly pixel: number;
  /** How near counts as on something, in pixels. A finger gets more room than a mouse. */
  readonly reach: number;
  /** The grid's spacing when snapping, and otherwise about a pixel. */
  readonly step: number;
  readonly snaps: boolean;
  readonly shift: boolean;
  /** Ctrl or ⌘ is held, to take a body without its group or what is mounted on it. */
  readonly alone: boolean;
  /** The world's units in a metre. */
  readonly meter: number;
}

/** Pixels within which a value is drawn to a place worth landing on. */
const MAGNET = 9;

/** In pixels. */
export const gapBetween = (a: readonly number[] | undefined, b: readonly number[]): number =>
  a ? Math.hypot(a[0] - b[0], a[1] - b[1]) : Infinity;

export const hasMoved = (from: Aim, to: Aim): boolean => gapBetween(from.screen, to.screen) > from.reach * 0.6;

/** The nearest of some places if one is near, and otherwise the nearest line of the grid. */
export function snapped(value: number, places: Iterable<number>, { snaps, pixel, step }: Aim): number {
  const nearest = snaps ? least(places, (place) => Math.abs(place - value)) : undefined;
  return nearest !== undefined && Math.abs(nearest - value) <= MAGNET * pixel ? nearest : roundTo(value, step);
}

/** Where a ray meets the plane through a point. Undefined if that is behind it, or edge on. */
export function onPlane({ origin, direction }: Ray, point: Vector, normal: Vector): Point | undefined {
  const slope = dot(direction, normal);
  const distance = dot(minus(point, origin), normal) / slope;
  return Math.abs(slope) > ALIGNED && distance > 0 ? plus(origin, scaled(direction, distance)) : undefined;
}
