// Paints a 3D scene as SVG: the scenery once, and what moves for each set of poses. Solids go on from the back to the
// front, and each is first cut away wherever something that is already there is in front of it.
import { rotated, type Scene } from "@saddle/core/3d";
import { cssColor, mixColors } from "@saddle/render/shared";
import type { AnyPose } from "../../any-world.js";
import { markup, type Markup } from "../../compare/report/markup.js";
import { Bounds } from "../bounds.js";
import { rounded, type Paper } from "../sheet.js";
import { cameraFor, inAxes, placedAt, rotationIn, type Axes } from "./camera.js";
import { findCutaways } from "./cutaways.js";
import { startingPoses } from "./figures.js";
import { strokersOf } from "./joints.js";
import { Layer, facetOf, flat, type Facet, type Segment, type Spot } from "./occlusion.js";
import { areaPath, drawSegments, shaded } from "./paths.js";
import { hullOf, intersect, sidesOf, type Linear } from "./polygons.js";
import { shadowsOn } from "./shadows.js";
import { solidOf, type Solid } from "./solids.js";

/** Colours are 0xRRGGBB. */
export interface Palette {
  ofBody(body: number): { fill: number; edge: number };
  ofJoint(color: number): number;
}

/** One shape of a body. */
export interface Part {
  readonly body: number;
  readonly solid: Solid;
}

/** A part at a pose. */
interface Placed extends Part {
  readonly spots: readonly Spot[];
  readonly normals: readonly Spot[];
  /** It is drawn by its edges alone. */
  readonly isOpen: boolean;
  /** By face: those that can be seen. */
  readonly facets: Map<number, Facet>;
  readonly depth: number;
}

/** Pixels. */
const EDGE_WIDTH = 0.7;
/** Faces are cut off this many pixels outside the picture, where their strokes do not show. */
const BLEED = 2;
/** A face that is left in this many pieces is taken to show, since finding out would cost more than drawing it. */
const MOST_PIECES = 40;
const SHADOW_OPACITY = 0.2;
const STRIPE_SHARE = 0.3;

export class Painter {
  private readonly camera: Axes;
  private readonly extent: Bounds;
  private readonly frame: readonly Linear[];
  private readonly moving: readonly Part[];
  private readonly open: ReadonlySet<Part>;
  private readonly scenery: readonly Placed[];
  private readonly sceneryLayer: Layer;
  private readonly shadowsOf: ReturnType<typeof shadowsOn>;
  private readonly strokers: ReturnType<typeof strokersOf>;

  /** `samples` are poses that the pictures should show well: a wall that would hide those is cut away. */
  constructor(
    private readonly scene: Scene,
    private readonly paper: Paper,
    samples: readonly (readonly AnyPose[])[],
  ) {
    this.camera = cameraFor(scene);
    const [right, top] = [paper.width + BLEED, paper.height + BLEED];
    const corners = hullOf([-BLEED, right].flatMap((x) => [-BLEED, top].map((y) => [x, y])));
    this.extent = new Bounds().add(corners);
    this.frame = sidesOf(corners);

    const parts = scene.bodies.flatMap(({ shapes = [] }, body) =>
      shapes.map((shape) => ({ body, shape, solid: solidOf(shape, paper.pixel) })),
    );
    this.open = findCutaways(scene, parts, samples, (point) => this.spotOf(point));
    const isStatic = ({ body }: Part): boolean => scene.bodies[body].type === "static";
    this.moving = parts.filter((part) => !isStatic(part));
    this.sceneryLayer = new Layer(this.extent);
    this.scenery = this.placeAll(parts.filter(isStatic), startingPoses(scene), this.sceneryLayer);
    this.shadowsOf = shadowsOn(this.scenery.flatMap(({ facets }) => [...facets.values()]));
    this.strokers = strokersOf(scene, paper.pixel);
  }

  /** The static bodies, which go under all else. */
  drawScenery(palette: Palette): Markup {
    return this.drawSolids(this.scenery, new Layer(this.extent), palette);
  }

  /** The outlines of the other bodies, to be drawn over. */
  drawGhosts(poses: readonly AnyPose[], color: string): Markup {
    const outlines = this.moving.map(({ body, solid }) =>
      intersect(hullOf(solid.vertices.map((vertex) => this.spotOf(placedAt(poses[body], vertex)))), this.frame),
    );
    const path = areaPath(outlines.filter((outline) => outline.length > 0));
    return markup`<path d="${path}" fill="none" stroke="${color}" stroke-width="${EDGE_WIDTH}"/>`;
  }

  /** Those bodies, with their shadows and the joints that have not broken. */
  drawBodies(poses: readonly AnyPose[], palette: Palette, broken: readonly number[] = []): Markup {
    const all = new Layer(this.extent, this.sceneryLayer);
    const placed = this.placeAll(this.moving, poses, all);
    const shadows = placed
      .flatMap(({ solid, spots, isOpen }) => (solid.edges && !isOpen ? this.shadowsOf(spots) : []))
      .filter((shadow) => all.visibleParts(shadow, MOST_PIECES).length > 0)
      .flatMap((shadow) => this.sceneryLayer.visibleParts(shadow));
    const joints = this.strokers.flatMap((strokesAt, joint) => (broken.includes(joint) ? [] : strokesAt(poses)));
    const lines = new Map<string, Segment[]>();
    for (const { from, to, color, width } of joints) {
      const style = `${cssColor(palette.ofJoint(color))} ${rounded(width, 1)}`;
      const segments = all.visibleSegments(this.spotOf(from), this.spotOf(to), this.frame);
      const drawable = segments.filter((segment) => segment.flat().every(Number.isFinite));
      if (lines.get(style)?.push(...drawable) === undefined) lines.set(style, drawable);
    }
    return markup`${[
      shadows.length > 0 && markup`<path d="${areaPath(shadows)}" opacity="${SHADOW_OPACITY}"/>`,
      this.drawSolids(placed, new Layer(this.extent, this.sceneryLayer), palette),
      [...lines].map(([style, segments]) => {
        const [color, width] = style.split(" ");
        return drawSegments(segments, markup` class="joint" stroke="${color}" stroke-width="${width}"`);
      }),
    ]}`;
  }

  private spotOf(point: Spot): Spot {
    const spot = inAxes(this.camera, point);
    const [x, y] = this.paper.toPixels(flat(spot));
    return [x, y, spot[2] / this.paper.pixel];
  }

  /** From the back to the front. Each keeps the faces that nearer ones leave in sight, and adds them to `seen`. */
  private placeAll(parts: readonly Part[], poses: readonly AnyPose[], seen: Layer): Placed[] {
    const placed = parts
      .filter(({ body }) => poses[body].every(Number.isFinite))
      .map((part): Placed => {
        const { body, solid } = part;
        const spots = solid.vertices.map((vertex) => this.spotOf(placedAt(poses[body], vertex)));
        const rotation = rotationIn(poses[body]);
        const normals = solid.normals.map((normal) => inAxes(this.camera, rotated(normal, rotation)));
        const depth = spots.reduce((sum, spot) => sum + spot[2], 0) / spots.length;
        return { body, solid, spots, normals, depth, isOpen: this.open.has(part), facets: new Map() };
      })
      .sort((a, b) => b.depth - a.depth);
    for (const { solid, spots, normals, facets, isOpen } of placed) {
      if (isOpen) continue;
      const turnedHere = solid.faces
        .flatMap((corners, face) => {
          const facet =
            normals[face][2] > 0 &&
            facetOf(
              corners.map((corner) => spots[corner]),
              this.frame,
            );
          return facet ? { face, facet } : [];
        })
        .sort((a, b) => b.facet.nearest - a.facet.nearest);
      for (const { face, facet } of turnedHere) {
        if (seen.visibleParts(facet, MOST_PIECES).length === 0) continue;
        facets.set(face, facet);
        seen.add(facet);
      }
    }
    return placed.reverse();
  }

  /** Open solids go last, since their edges are all that there is of them, and nothing may paint over those. */
  private drawSolids(placed: readonly Placed[], drawn: Layer, palette: Palette): Markup {
    const groups = placed
      .toSorted((a, b) => Number(a.isOpen) - Number(b.isOpen))
      .map((one) => {
        const { fill, edge } = palette.ofBody(one.body);
        const paths = this.drawSolid(one, drawn, fill, edge);
        const { name } = this.scene.bodies[one.body];
        const title = name !== undefined && markup`<title>${name}</title>`;
        return paths.length > 0 && markup`<g stroke="${cssColor(edge)}">${title}${paths}</g>`;
      });
    return markup`<g stroke-width="${EDGE_WIDTH}">${groups}</g>`;
  }

  private drawSolid(
    { solid, spots, normals, facets, isOpen }: Placed,
    drawn: Layer,
    fill: number,
    edge: number,
  ): Markup[] {
    const { edges = [], striped } = solid;
    const isAngular = solid.edges?.every(({ isSharp }) => isSharp);
    /** Faces that are whole, and so have their edges as their stroke. */
    const outlined = new Set<number>();
    const paths = [...facets].reverse().flatMap(([face, facet]) => {
      const pieces = drawn.visibleParts(facet);
      drawn.add(facet);
      if (pieces.length === 0) return [];
      if (isAngular && pieces[0] === facet.polygon) outlined.add(face);
      const color = shaded(striped?.has(face) ? mixColors(fill, edge, STRIPE_SHARE) : fill, normals[face]);
      // Facets of one surface are stroked in their own colour, or the ground would show between them.
      const stroke = !outlined.has(face) && markup` stroke="${isAngular ? "none" : color}"`;
      return markup`<path d="${areaPath(pieces)}" fill="${color}"${stroke}/>`;
    });
    const lines = edges.flatMap(({ ends, faces, isSharp }) => {
      const isOutline = normals[faces[0]][2] > 0 !== normals[faces[1]][2] > 0;
      const shows = isOpen || faces.some((face) => facets.has(face) && !outlined.has(face));
      return shows && (isSharp || isOutline) ? drawn.visibleSegments(spots[ends[0]], spots[ends[1]], this.frame) : [];
    });
    const outline = drawSegments(lines);
    return outline ? [...paths, outline] : paths;
  }
}
