// Scenery, as plain three.js objects. A glTF file would do as well: each mesh says in `userData` how it collides.
import { createBody, type Physics } from "saddle-physics/3d";
import { shapesFromObject, type FitType } from "saddle-physics/three";
import {
  BufferAttribute,
  Color,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  Group,
  InstancedMesh,
  Mesh,
  MeshLambertMaterial,
  Object3D,
  PlaneGeometry,
  Triangle,
  Vector3,
  type BufferGeometry,
} from "three";

export type Place = readonly [x: number, y: number, z: number];

/** Makes a static body of every mesh that has a `collider`. */
export function solidify(physics: Physics, scenery: Object3D): number {
  const shapes = shapesFromObject(scenery, { type: (mesh) => mesh.userData.collider });
  return createBody(physics, { type: "static", shapes });
}

/** From 0 to 1, and always the same for a seed. */
export const scatter = (seed: number): number => Math.abs(Math.sin(12.9898 * seed + 1) * 43758.5453) % 1;

const paint = (color: number): MeshLambertMaterial => new MeshLambertMaterial({ color, flatShading: true });

function shaded<Drawn extends Mesh>(mesh: Drawn, collider?: FitType): Drawn {
  return Object.assign(mesh, { castShadow: true, receiveShadow: true, userData: { collider } });
}

export function model(geometry: BufferGeometry, color: number, at: Place, collider?: FitType): Mesh {
  const mesh = shaded(new Mesh(geometry, paint(color)), collider);
  mesh.position.set(...at);
  return mesh;
}

/** A copy at each place, each with a turn and a size of its own unless `variety` is 0. */
export function copies(
  geometry: BufferGeometry,
  color: number,
  places: readonly Place[],
  collider?: FitType,
  variety: number = 1,
): InstancedMesh {
  const mesh = shaded(new InstancedMesh(geometry, paint(color), places.length), collider);
  const copy = new Object3D();
  places.forEach((place, index) => {
    copy.position.set(...place);
    copy.rotation.y = variety * index;
    copy.scale.setScalar(1 + variety * (0.7 * scatter(index) - 0.25));
    copy.updateMatrix();
    mesh.setMatrixAt(index, copy.matrix);
    mesh.setColorAt(index, new Color().setScalar(0.75 + 0.25 * scatter(index + 0.5)));
  });
  return mesh;
}

/** Gives each triangle a colour of its own, by its middle, its normal or its index. */
export function faceted(
  smooth: BufferGeometry,
  colorAt: (middle: Vector3, normal: Vector3, triangle: number) => number,
): Mesh {
  const geometry = smooth.toNonIndexed();
  const position = geometry.getAttribute("position");
  const colors = new BufferAttribute(new Float32Array(3 * position.count), 3);
  for (let first = 0; first < position.count; first += 3) {
    const triangle = new Triangle().setFromAttributeAndIndices(position, first, first + 1, first + 2);
    const color = new Color(colorAt(triangle.getMidpoint(new Vector3()), triangle.getNormal(new Vector3()), first / 3));
    color.multiplyScalar(0.94 + 0.06 * scatter(first));
    for (let corner = first; corner < first + 3; corner++) colors.setXYZ(corner, color.r, color.g, color.b);
  }
  geometry.setAttribute("color", colors).computeVertexNormals();
  return shaded(new Mesh(geometry, new MeshLambertMaterial({ vertexColors: true })), "mesh");
}

/** A square about the origin. */
export function terrain(size: number, cells: number, heightAt: (x: number, z: number) => number): BufferGeometry {
  const geometry = new PlaneGeometry(size, size, cells, cells).rotateX(-Math.PI / 2);
  const position = geometry.getAttribute("position");
  for (let i = 0; i < position.count; i++) position.setY(i, heightAt(position.getX(i), position.getZ(i)));
  return geometry;
}

export function trees(places: readonly Place[]): Group {
  return new Group().add(
    copies(new CylinderGeometry(0.22, 0.3, 3, 6).translate(0, 1, 0), 0x8a5a3b, places, "cylinder"),
    copies(new ConeGeometry(1.6, 2.6, 7).translate(0, 3.4, 0), 0x2f8f5b, places),
    copies(new ConeGeometry(1.15, 2.2, 7).translate(0, 4.7, 0), 0x3fa868, places),
  );
}

export const rocks = (places: readonly Place[]): InstancedMesh =>
  copies(new DodecahedronGeometry(1).scale(1.2, 0.7, 0.9), 0xa9adb5, places, "hull");
