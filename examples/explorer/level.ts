// An island with ruins: stairs, a ramp, a ferry between two towers, and things to push.
import { createBody, type BodyDefinition, type Physics } from "saddle-physics/3d";
import { bodyFromObject } from "saddle-physics/three";
import {
  BoxGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Group,
  IcosahedronGeometry,
  MathUtils,
  OctahedronGeometry,
  Shape,
  Vector2,
  type InstancedMesh,
  type Mesh,
  type Object3D,
} from "three";
import { copies, faceted, model, rocks, scatter, solidify, terrain, trees, type Place } from "../outdoors/landscape.js";

export const START: Place = [0, 1, 13];
/** m. */
export const SEA_LEVEL = -1;

const [STONE, PALE_STONE, WOOD] = [0xd9c7a3, 0xf0e6d0, 0xc98a4b];
const GEMS: readonly Place[] = [
  [0, 1, 6],
  [0, 3, -6],
  [14, 5, -6.5],
  [14, 5, 8.5],
  [5.5, 3.2, 8.5],
  [-7, 0.8, 3.5],
  [-16, 4, -2],
];

export interface Level {
  /** What never moves, and its body. */
  scenery: Group;
  ground: number;
  /** What stands for each of the other bodies. */
  props: Map<number, Object3D>;
  crates: { bodies: number[]; mesh: InstancedMesh };
  gems: Set<number>;
  ferry: number;
}

function heightAt(x: number, z: number): number {
  const shore = Math.hypot(x, z) + 1.5 * Math.sin(5 * Math.atan2(z, x));
  const hill = 3 * (1 - MathUtils.smoothstep(Math.hypot(x + 16, z + 2), 1, 8));
  return hill - 5 * MathUtils.smoothstep(shore, 23, 36);
}

const onGround = (x: number, z: number): Place => [x, heightAt(x, z), z];

/** It stands on the ground. */
function block(x: number, z: number, [width, height, depth]: Place, color: number = STONE): Mesh {
  return model(new BoxGeometry(width, height, depth), color, [x, height / 2, z], "mesh");
}

function buildRuins(): Group {
  const stairs = Array.from({ length: 10 }, (_, i) =>
    block(0, 1.8 - 0.4 * i, [4, 0.2 * (i + 1), 0.4], i % 2 ? STONE : PALE_STONE),
  );
  const slope = new Shape([new Vector2(0, 0), new Vector2(6, 0), new Vector2(6, 4), new Vector2(0, 2)]);
  const columns = [-5, -2.5, 2.5, 5].map((x): Place => [x, 3.75, -9]);
  return new Group().add(
    ...stairs,
    block(0, -6, [12, 2, 8]),
    copies(
      new CylinderGeometry(0.4, 0.45, 3.5, 10),
      PALE_STONE,
      [...columns, [-5, 3.75, -3], [5, 3.75, -3]],
      "cylinder",
      0,
    ),
    model(new BoxGeometry(11.4, 0.6, 1.2), PALE_STONE, [0, 5.8, -9], "box"),
    model(new ExtrudeGeometry(slope, { depth: 3, bevelEnabled: false }), PALE_STONE, [6, 0, -8], "mesh"),
    block(14, -6.5, [4, 4, 4]),
    block(14, 8.5, [4, 4, 4]),
    model(new CylinderGeometry(1.2, 1.3, 3, 8), PALE_STONE, [9.5, 1.5, 8.5], "mesh"),
    model(new CylinderGeometry(1.2, 1.3, 2.2, 8), PALE_STONE, [5.5, 1.1, 8.5], "mesh"),
  );
}

function buildScenery(): Group {
  const ground = faceted(terrain(80, 56, heightAt), ({ y }) => (y < -0.25 ? 0xf0dca2 : y > 1.5 ? 0x93d165 : 0x7cc45a));
  const round = (count: number, seed: number): Place[] =>
    Array.from({ length: count }, (_, i) => {
      const [angle, radius] = [(2 * Math.PI * (i + scatter(i + seed))) / count, 20.5 + 3 * scatter(i - seed)];
      return onGround(radius * Math.cos(angle), radius * Math.sin(angle));
    });
  return new Group().add(
    ground,
    buildRuins(),
    trees(round(22, 1)),
    rocks([...round(9, 2), onGround(-9, -11), onGround(7, 2)]),
  );
}

export function buildLevel(physics: Physics): Level {
  const scenery = buildScenery();
  const ground = solidify(physics, scenery);
  const props = new Map<number, Object3D>();
  const add = (object: Object3D, definition: BodyDefinition): number => {
    const body = createBody(physics, definition);
    props.set(body, object);
    return body;
  };

  const deck = model(new BoxGeometry(3, 0.3, 2.9), WOOD, [14, 3.85, -3]);
  const stops = [
    [0, -3],
    [1.5, -3],
    [4.5, 5],
    [6, 5],
    [9, -3],
  ];
  const keyframes = stops.map(([time, z]) => [time, 14, 3.85, z, 0, 0, 0, 1] as const);
  const ferry = add(deck, {
    ...bodyFromObject(deck, { type: "box" }),
    type: "kinematic",
    path: { keyframes, loop: true },
  });

  const ball = model(new IcosahedronGeometry(0.7, 2), 0xef476f, [-3, 0.7, 9]);
  add(ball, { ...bodyFromObject(ball, { type: "sphere" }), mass: 3, angularDamping: 0.8 });

  const gems = GEMS.map((position) => {
    const gem = new Group().add(model(new OctahedronGeometry(0.3).scale(1, 1.5, 1), 0xffd23f, [0, 0, 0]));
    return add(gem, { type: "static", position, shapes: [{ type: "sphere", radius: 0.6, sensor: true }] });
  });

  const places = [0, 1, 2, 3].flatMap((row) =>
    Array.from({ length: 4 - row }, (_, i): Place => [-8.3 + 0.85 * i + 0.425 * row, 0.4 + 0.8 * row, 5.5]),
  );
  const shapes = [{ type: "box", width: 0.8, height: 0.8, depth: 0.8, density: 10 }] as const;
  const crates = {
    bodies: places.map((position) => createBody(physics, { position, shapes })),
    mesh: copies(new BoxGeometry(0.8, 0.8, 0.8), WOOD, places, undefined, 0),
  };
  return { scenery, ground, props, crates, gems: new Set(gems), ferry };
}
