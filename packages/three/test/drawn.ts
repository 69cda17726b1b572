// What a view would put on the screen, read from three.js's own objects.
import { Box3, Color, Matrix4, Vector3 } from "three";

export const SHAPES = {
  box: { type: "box", width: 1, height: 2, depth: 3, center: [0.2, 0, 0.1], rotation: [0.5, 0.1, 0.7, 0.5] },
  roundedBox: {
    type: "box",
    width: 1,
    height: 0.5,
    depth: 2,
    radius: 0.3,
    center: [0, 0.3, 0],
    rotation: [0.6, 0, 0, 0.8],
  },
  sphere: { type: "sphere", radius: 0.8, center: [0.3, 0.2, 0] },
  capsule: { type: "capsule", a: [0.5, 0.6, 0], b: [-0.4, -0.3, 0.5], radius: 0.5 },
  cylinder: { type: "cylinder", a: [0, 0.7, 0], b: [0, -0.5, 0], radius: 0.6 },
  hull: { type: "hull", vertices: [1, 0, 0, -1, 0.3, 0.6, 0, 1, 0, 0, -1, -0.2, 0, 0, 1, 0.2, 0.1, -1, 0, 0, 0] },
  roundedHull: {
    type: "hull",
    vertices: [
      [1, 1, 1],
      [1, -1, -1],
      [-1, 1, -1],
      [-1, -1, 1],
    ],
    radius: 0.4,
  },
  mesh: {
    type: "mesh",
    vertices: [1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1],
    triangles: [0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2],
  },
  heightfield: { type: "heightfield", heights: [0, 0.5, 0.1, 0.7, 0, 0.4], columns: 3, cellSize: 1 },
} as const;

export const meshesOf = (view) => view.object.children.filter((child) => child.visible && child.name !== "overlays");

function instancesOf(mesh) {
  if (mesh.isInstancedMesh) return Array.from({ length: mesh.count }, (_, index) => index);
  return mesh._instanceInfo.flatMap(({ active }, index) => (active ? [index] : []));
}

/** A line for each instance, in an order of their own. */
export function pictureOf(view): string[] {
  const lines = meshesOf(view).flatMap((mesh) =>
    instancesOf(mesh).map((index) => {
      const [matrix, color, box] = [new Matrix4(), new Color(), new Box3()];
      mesh.getMatrixAt(index, matrix);
      mesh.getColorAt(index, color);
      if (mesh.isBatchedMesh) mesh.getBoundingBoxAt(mesh.getGeometryIdAt(index), box);
      return `${mesh.name} #${color.getHexString()} ${matrix.elements} ${box.getSize(new Vector3()).toArray()}`;
    }),
  );
  return lines.sort();
}

export const gapBetween = (a: Matrix4, b: Matrix4) =>
  Math.max(...a.elements.map((element, i) => Math.abs(element - b.elements[i])));
