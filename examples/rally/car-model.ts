import { BoxGeometry, CylinderGeometry, ExtrudeGeometry, Group, Shape, Vector2, type Mesh } from "three";
import { model } from "../outdoors/landscape.js";
import { WHEEL_RADIUS } from "./game.js";

const [PAINT, GLASS, TRIM, WHITE] = [0xff6b4a, 0x27405e, 0x2b2138, 0xf7f3ea];

/** An outline as it is seen from the right, with the nose at +x. */
function slab(outline: number[][], width: number, color: number): Mesh {
  const side = new Shape(outline.map(([x, y]) => new Vector2(x, y)));
  const geometry = new ExtrudeGeometry(side, { depth: width, bevelSize: 0.04, bevelThickness: 0.04, bevelSegments: 1 });
  return model(geometry.rotateY(Math.PI / 2), color, [-width / 2, 0, 0]);
}

export function createChassisModel(): Group {
  const pairs = [-1, 1].flatMap((side) => [
    model(new BoxGeometry(0.36, 0.14, 0.1), 0xfff6c2, [0.55 * side, 0.02, -1.92]),
    model(new BoxGeometry(0.4, 0.12, 0.1), 0xb3122b, [0.55 * side, 0.12, 1.92]),
    model(new BoxGeometry(0.06, 0.34, 0.2), TRIM, [0.55 * side, 0.44, 1.72]),
  ]);
  return new Group().add(
    slab(
      [
        [-1.9, -0.22],
        [1.9, -0.22],
        [1.9, 0.08],
        [0.9, 0.25],
        [-1.9, 0.25],
      ],
      1.62,
      PAINT,
    ),
    slab(
      [
        [-1.45, 0.26],
        [0.85, 0.26],
        [0.25, 0.72],
        [-1.0, 0.72],
      ],
      1.36,
      GLASS,
    ),
    model(new BoxGeometry(1.46, 0.08, 1.4), WHITE, [0, 0.77, 0.38]),
    model(new BoxGeometry(1.7, 0.06, 0.42), WHITE, [0, 0.63, 1.76]),
    model(new BoxGeometry(1.74, 0.16, 4), TRIM, [0, -0.2, 0]),
    ...pairs,
  );
}

/** Its axle is along x. */
export function createWheelModel(): Group {
  return new Group().add(
    model(new CylinderGeometry(WHEEL_RADIUS, WHEEL_RADIUS, 0.34, 18).rotateZ(Math.PI / 2), TRIM, [0, 0, 0]),
    model(new CylinderGeometry(0.24, 0.24, 0.36, 5).rotateZ(Math.PI / 2), WHITE, [0, 0, 0]),
  );
}
