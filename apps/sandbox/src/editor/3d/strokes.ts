import type { Vector } from "@saddle/core/3d";
import type { Object3D } from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";

export type Stroke = readonly [from: Vector, to: Vector];

/** The opacity of a line where a body hides it. */
const HIDDEN = 0.3;

/** Lines of one colour and a width in pixels, which show faintly through whatever is in front of them. */
export class Strokes {
  private readonly passes: LineSegments2[];

  constructor(parent: Object3D, color: string, linewidth: number) {
    const common = { color, linewidth, transparent: true, depthWrite: false, toneMapped: false };
    this.passes = [
      // Pulled forwards, since they lie in the surfaces that they mark.
      { polygonOffset: true, polygonOffsetFactor: -4, polygonOffsetUnits: -4 },
      { depthTest: false, opacity: HIDDEN },
    ].map((own) => new LineSegments2(new LineSegmentsGeometry(), new LineMaterial({ ...common, ...own })));
    parent.add(...this.passes);
  }

  draw(strokes: readonly Stroke[]): void {
    const geometry = new LineSegmentsGeometry();
    if (strokes.length > 0) geometry.setPositions(strokes.flatMap(([from, to]) => [...from, ...to]));
    for (const pass of this.passes) {
      pass.geometry.dispose();
      Object.assign(pass, { geometry, visible: strokes.length > 0 });
    }
  }
}
