import { BODY_TYPES, SOLVER_NAMES, getInterpolatedPose, getIslands, type Physics } from "@saddle/engine";
import { OVERLAY_COLORS, defaultColor, dimmed, islandColor } from "./colors.js";
import * as overlays from "./overlays.js";
import { DYNAMIC, type OverlayName } from "./overlays.js";
import type { Pen } from "./pen.js";
import type { Pose } from "./pose.js";
import { spanOf } from "./scene-joints.js";
import { Trails } from "./trails.js";
import { WorldJoints } from "./world-joints.js";
import { WorldShapes, type DrawnBody } from "./world-shapes.js";

/** The game's say in how its bodies look. */
interface Looks {
  color?: (body: number) => number | undefined;
  pose?: (body: number, out: Pose) => void;
}

/** From the bottom layer to the top. */
const LINE_OVERLAYS = [
  { name: "cells", draw: overlays.drawCells },
  { name: "bounds", draw: overlays.drawBounds },
  { name: "forceChains", draw: overlays.drawForceChains },
  { name: "forces", draw: overlays.drawForces },
  { name: "contacts", draw: overlays.drawContacts },
  { name: "centers", draw: overlays.drawCenters },
] as const;

/** By `Body.solver`. A body that no built-in solver has moved keeps its own colour. */
const SOLVER_COLORS = SOLVER_NAMES.map((name) => (name === "auto" ? undefined : OVERLAY_COLORS[name]));

/** What there is to draw of a world, whatever draws it: each body's shapes, pose and colour, and the overlays. */
export class WorldPicture {
  readonly shapes: WorldShapes;
  private readonly joints: WorldJoints;
  private readonly trails = new Trails();
  private readonly islandColors = new Map<number, number>();
  private overlays: readonly OverlayName[] = [];
  private looks: Looks = {};
  /** Whether an overlay colours bodies, and whether one has to be read through them. */
  private marksBodies = false;
  private dimsBodies = false;

  constructor(private readonly physics: Physics) {
    this.shapes = new WorldShapes(physics);
    this.joints = new WorldJoints(physics, this);
  }

  /** Begins a frame. */
  update(names: readonly OverlayName[], looks: Looks): void {
    this.overlays = names;
    this.looks = looks;
    this.marksBodies = this.shows("sleep") || this.shows("solvers") || this.shows("islands");
    this.dimsBodies = this.shows("forces") || this.shows("forceChains");
    this.shapes.update();
    if (this.islandColors.size > 0) this.islandColors.clear();
    if (this.shows("islands")) this.colorIslands();
  }

  readPose(body: number, out: Pose): void {
    if (this.looks.pose) this.looks.pose(body, out);
    else getInterpolatedPose(this.physics, body, out);
  }

  spanOf(body: number): number {
    return body ? spanOf(this.shapes.shapesOf(body)) : Infinity;
  }

  colorOf(body: DrawnBody): number {
    const type = this.physics.components.Body.type[body.id];
    if (body.type !== type) {
      body.type = type;
      body.color = defaultColor({ type: BODY_TYPES[type], shapes: body.shapes }, body.id);
    }
    const marked = this.marksBodies && type === DYNAMIC ? this.overlayColorOf(body.id) : undefined;
    const color = marked ?? this.looks.color?.(body.id) ?? body.color;
    return this.dimsBodies ? dimmed(color) : color;
  }

  drawOverlays(pen: Pen): void {
    if (this.shows("trails")) this.trails.draw(pen, this.physics);
    for (const { name, draw } of LINE_OVERLAYS) if (this.shows(name)) draw(pen, this.physics);
    if (this.shows("joints")) this.joints.draw(pen);
  }

  private shows(name: OverlayName): boolean {
    return this.overlays.includes(name);
  }

  /** Sleep wins over the solver, and the solver over the island. */
  private overlayColorOf(body: number): number | undefined {
    const { Body } = this.physics.components;
    if (!Body.awake[body] && this.shows("sleep")) return OVERLAY_COLORS.asleep;
    return (this.shows("solvers") ? SOLVER_COLORS[Body.solver[body]] : undefined) ?? this.islandColors.get(body);
  }

  private colorIslands(): void {
    for (const island of getIslands(this.physics)) {
      const color = islandColor(island.reduce((least, body) => Math.min(least, body), Infinity));
      for (const body of island) this.islandColors.set(body, color);
    }
  }
}
