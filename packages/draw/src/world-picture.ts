import { BODY_TYPES, Phase, SOLVER_NAMES, SaddleError, stateOf } from "@saddle/core/shared";
import { OVERLAY_COLORS, dimmed, islandColor } from "./colors.js";
import type { OverlayName } from "./overlay-names.js";
import { DYNAMIC, Overlays } from "./overlays.js";
import type { DrawnWorld, Kinds, Space } from "./space.js";
import { Trails } from "./trails.js";
import { WorldJoints } from "./world-joints.js";
import { WorldShapes, type DrawnBody } from "./world-shapes.js";

/** The game's say in how its bodies look. */
export interface Looks<Pose> {
  color?: (body: number) => number | undefined;
  pose?: (body: number, out: Pose) => void;
}

/** From the bottom layer to the top. */
const LINE_OVERLAYS = ["cells", "bounds", "forceChains", "forces", "contacts", "centers"] as const;

/** By `Body.solver`. A body that no built-in solver has moved keeps its own colour. */
const SOLVER_COLORS = SOLVER_NAMES.map((name) => (name === "auto" ? undefined : OVERLAY_COLORS[name]));

/** What there is to draw of a world, whatever draws it: each body's shapes, pose and colour, and the overlays. */
export class WorldPicture<K extends Kinds> {
  readonly shapes: WorldShapes<K>;
  private readonly joints: WorldJoints<K>;
  private readonly trails: Trails<K>;
  private readonly lineOverlays: Overlays<K>;
  private readonly islandColors = new Map<number, number>();
  private overlays: readonly OverlayName[] = [];
  private looks: Looks<K["pose"]> = {};
  /** Whether an overlay colours bodies, and whether one has to be read through them. */
  private marksBodies = false;
  private dimsBodies = false;

  constructor(
    private readonly space: Space<K>,
    private readonly physics: K["physics"],
  ) {
    checkWorld(physics, space.dimensions);
    this.shapes = new WorldShapes(space, physics);
    this.joints = new WorldJoints(space, physics, this);
    this.trails = new Trails(space);
    this.lineOverlays = new Overlays(space, physics);
  }

  /** Begins a frame. */
  update(names: readonly OverlayName[], looks: Looks<K["pose"]>): void {
    this.overlays = names;
    this.looks = looks;
    this.marksBodies = this.shows("sleep") || this.shows("solvers") || this.shows("islands");
    this.dimsBodies = this.shows("forces") || this.shows("forceChains");
    this.shapes.update();
    if (this.islandColors.size > 0) this.islandColors.clear();
    if (this.shows("islands")) this.colorIslands();
  }

  readPose(body: number, out: K["pose"]): void {
    if (this.looks.pose) this.looks.pose(body, out);
    else this.space.getInterpolatedPose(this.physics, body, out);
  }

  spanOf(body: number): number {
    return body ? this.space.spanOf(this.shapes.shapesOf(body)) : Infinity;
  }

  colorOf(body: DrawnBody<K["shape"]>): number {
    const type = this.physics.components.Body.type[body.id];
    if (body.type !== type) {
      body.type = type;
      body.color = this.space.defaultColor({ type: BODY_TYPES[type], shapes: body.shapes }, body.id);
    }
    const marked = this.marksBodies && type === DYNAMIC ? this.overlayColorOf(body.id) : undefined;
    const color = marked ?? this.looks.color?.(body.id) ?? body.color;
    return this.dimsBodies ? dimmed(color) : color;
  }

  drawOverlays(pen: K["pen"]): void {
    if (this.shows("trails")) this.trails.draw(pen, this.physics);
    for (const name of LINE_OVERLAYS) if (this.shows(name)) this.lineOverlays[name](pen);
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
    for (const island of this.space.getIslands(this.physics)) {
      const color = islandColor(island.reduce((least, body) => Math.min(least, body), Infinity));
      for (const body of island) this.islandColors.set(body, color);
    }
  }
}

function checkWorld(physics: DrawnWorld, dimensions: number): void {
  stateOf(physics, Phase.InCallback);
  const found = "z" in physics.components.Body ? 3 : 2;
  if (found === dimensions) return;
  const entries =
    found === 3 ? "saddle-physics/draw-3d or saddle-physics/three" : "saddle-physics/draw or saddle-physics/render";
  throw new SaddleError("invalid-value", `this is a ${found}D world: draw it with ${entries}`, "physics");
}
