// A loop of road through hills, with a jump, gates, and things to hit.
import { createBody, type Physics } from "saddle-physics/3d";
import { shapeFromGeometry, shapesFromObject } from "saddle-physics/three";
import {
  BoxGeometry,
  BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Object3D,
  Shape,
  Vector2,
  Vector3,
  type InstancedMesh,
  type Mesh,
} from "three";
import { copies, faceted, model, rocks, scatter, solidify, terrain, trees, type Place } from "../outdoors/landscape.js";

const GATES = 6;
const SECTIONS = 180;
/** Across the road, from left to right: how far out each line of its mesh is, and how far above the ground. m. */
const PROFILE = [
  [-7.4, -0.1],
  [-6.6, 0.1],
  [-6, 0.1],
  [-0.12, 0.1],
  [0.12, 0.1],
  [6, 0.1],
  [6.6, 0.1],
  [7.4, -0.1],
];

export interface Track {
  scenery: Group;
  /** Sensors, in the order in which they are driven through. The first is the finish. */
  gates: number[];
  props: { bodies: number[]; mesh: InstancedMesh }[];
}

const radiusAt = (angle: number): number => 62 + 11 * Math.sin(2 * angle) + 6 * Math.cos(3 * angle);
const offRoad = (x: number, z: number): number => Math.abs(Math.hypot(x, z) - radiusAt(Math.atan2(-z, x)));

/** Gentle under the road, rough away from it, and with mountains all round. */
export function heightAt(x: number, z: number): number {
  const roll = 2.2 * Math.sin(x / 24) + 1.8 * Math.cos(z / 19);
  const bumps = 1.5 + Math.sin(x / 5.5) * Math.cos(z / 6.5) + 0.6 * Math.sin((x + z) / 4);
  const mountains = MathUtils.smoothstep(Math.hypot(x, z), 90, 138) * (17 + 3.5 * bumps);
  return roll + 1.3 * bumps * MathUtils.smoothstep(offRoad(x, z), 12, 28) + mountains;
}

const onGround = (x: number, z: number): Vector3 => new Vector3(x, heightAt(x, z), z);

/** The middle of the road, at a share of a lap. */
export function roadAt(share: number): Vector3 {
  const angle = 2 * Math.PI * share;
  return onGround(radiusAt(angle) * Math.cos(angle), -radiusAt(angle) * Math.sin(angle));
}

export const shareAt = (x: number, z: number): number => Math.atan2(-z, x) / (2 * Math.PI);

/** Puts an object on the road, with its -z along it. */
export function onRoad<Placed extends Object3D>(object: Placed, share: number): Placed {
  object.position.copy(roadAt(share));
  object.lookAt(roadAt(share - 0.002));
  return object;
}

/** `right` metres from the middle of the road, and `up` above the ground. */
function beside(share: number, right: number, up: number = 0): Place {
  const { x, z } = onRoad(new Object3D(), share).translateX(right).position;
  return [x, heightAt(x, z) + up, z];
}

function buildRoad(): Mesh {
  const lines = PROFILE.length;
  const points = Array.from({ length: SECTIONS }, (_, section) =>
    PROFILE.map(([right, up]) => beside(section / SECTIONS, right, up)),
  );
  const indices: number[] = [];
  const colors: number[] = [];
  for (let section = 0; section < SECTIONS; section++) {
    const [near, far] = [section * lines, ((section + 1) % SECTIONS) * lines];
    const [kerb, dash] = section % 2 ? [0xe5484d, 0x565b6b] : [0xf7f3ea, 0xf7f3ea];
    [0xc9b27c, kerb, 0x565b6b, dash, 0x565b6b, kerb, 0xc9b27c].forEach((color, strip) => {
      indices.push(near + strip, near + strip + 1, far + strip, far + strip, near + strip + 1, far + strip + 1);
      colors.push(color, color);
    });
  }
  const geometry = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(points.flat(2), 3))
    .setIndex(indices);
  return faceted(geometry, (_middle, _normal, triangle) => colors[triangle]);
}

function buildGate(index: number): Group {
  const posts = [-8, 8].map((x) => model(new CylinderGeometry(0.25, 0.25, 8, 8), 0xf7f3ea, [x, 2.5, 0], "cylinder"));
  const banner = model(new BoxGeometry(16.5, 1.1, 0.3), index === 0 ? 0xe5484d : 0x118ab2, [0, 6, 0]);
  return onRoad(new Group().add(...posts, banner), index / GATES);
}

function buildJump(share: number): Group {
  const side = new Shape([new Vector2(0, 0), new Vector2(8, 0), new Vector2(8, 1.2)]);
  const wedge = new ExtrudeGeometry(side, { depth: 6, bevelEnabled: false }).rotateY(Math.PI / 2);
  return onRoad(new Group().add(model(wedge, 0xffd23f, [-3, 0, 0], "mesh")), share);
}

function buildScenery(): Group {
  const ground = faceted(terrain(280, 80, heightAt), ({ y }, normal) =>
    y > 21 ? 0xf4f7fb : normal.y < 0.82 ? 0x9a9b9f : y > 5 ? 0x93d165 : 0x7cc45a,
  );
  const strewn = (count: number, seed: number): Place[] =>
    Array.from({ length: count }, (_, i) => onGround(200 * scatter(seed + i) - 100, 200 * scatter(seed - i) - 100))
      .filter(({ x, z }) => offRoad(x, z) > 13 && Math.hypot(x, z) < 102)
      .map((place) => place.toArray());
  const gates = Array.from({ length: GATES }, (_, index) => buildGate(index));
  return new Group().add(
    ground,
    buildRoad(),
    ...gates,
    buildJump(0.365),
    trees(strewn(330, 0.3)),
    rocks(strewn(70, 0.7)),
  );
}

export function buildTrack(physics: Physics): Track {
  const scenery = buildScenery();
  solidify(physics, scenery);
  const gates = Array.from({ length: GATES }, (_, index) => {
    const opening = onRoad(model(new BoxGeometry(24, 16, 2), 0, [0, 0, 0]), index / GATES);
    const shapes = shapesFromObject(opening, { type: "box" }).map((shape) => ({ ...shape, sensor: true }));
    return createBody(physics, { type: "static", shapes });
  });

  const strew = (geometry: BufferGeometry, color: number, mass: number, places: Place[]): Track["props"][number] => {
    const shapes = [shapeFromGeometry(geometry, { type: "hull" })];
    return {
      bodies: places.map((position) => createBody(physics, { position, mass, shapes })),
      mesh: copies(geometry, color, places, undefined, 0),
    };
  };
  const cones = Array.from({ length: 12 }, (_, i) => beside(0.02 + 0.008 * (i >> 1), i % 2 ? 4.5 : -4.5, 0.52));
  const [x, y, z] = beside(0.25, 0, 0.65);
  const crates = [0, 1, 2].flatMap((row) =>
    Array.from({ length: 4 - row }, (_, i): Place => [x, y + 1.05 * row, z + 1.1 * (i + row / 2 - 1.5)]),
  );
  const props = [
    strew(new ConeGeometry(0.35, 0.8, 10), 0xff8c42, 3, cones),
    strew(new BoxGeometry(), 0xc98a4b, 12, crates),
  ];
  return { scenery, gates, props };
}
