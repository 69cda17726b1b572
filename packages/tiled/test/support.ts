import { readTiledMap } from "../src/index.js";

export const FLIPS = { horizontal: 0x80000000, vertical: 0x40000000, diagonal: 0x20000000 };

export const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join("")}</properties>`;

export const tileset = (tiles = "", attributes = 'tilewidth="16" tileheight="16"') =>
  `<tileset firstgid="1" name="set" ${attributes}>${tiles}</tileset>`;

export const shapedTile = (id, objects, more = "") =>
  `<tile id="${id}">${more}<objectgroup>${objects}</objectgroup></tile>`;

export const tileLayer = (rows, name = "Collision", more = "") =>
  `<layer name="${name}" width="${rows[0].length}" height="${rows.length}">${more}<data encoding="csv">${rows.join(",\n")}</data></layer>`;

export const objectLayer = (objects, name = "Collision") => `<objectgroup name="${name}">${objects}</objectgroup>`;

export const tmx = (...parts) =>
  `<map orientation="orthogonal" tilewidth="16" tileheight="16">\n${parts.join("\n")}\n</map>`;

export const sceneOf = (...parts) => readTiledMap(tmx(...parts)).scene;

export { failureOf } from "../../../test/support/failure.js";

export function windingNumber(vertices, [x, y]) {
  let angle = 0;
  vertices.forEach(([bx, by], i) => {
    const [ax, ay] = vertices.at(i - 1);
    angle += Math.atan2((ax - x) * (by - y) - (ay - y) * (bx - x), (ax - x) * (bx - x) + (ay - y) * (by - y));
  });
  return Math.round(angle / (2 * Math.PI));
}

function intoFrame([x, y], [originX, originY] = [0, 0], angle = 0) {
  const [dx, dy] = [x - originX, y - originY];
  return [dx * Math.cos(angle) + dy * Math.sin(angle), dy * Math.cos(angle) - dx * Math.sin(angle)];
}

function contains(shape, point) {
  const [x, y] = intoFrame(point, shape.center, shape.angle);
  if (shape.type === "box") return Math.abs(x) < shape.width / 2 && Math.abs(y) < shape.height / 2;
  if (shape.type === "circle") return Math.hypot(x, y) < shape.radius;
  return shape.type === "polygon" && windingNumber(shape.vertices, point) !== 0;
}

/** Whether a point of the scene is inside a shape, or on the solid side of a body's chains, which is their right. */
export const isSolidAt = (scene, point) =>
  scene.bodies.some(({ position, angle, shapes }) => {
    const local = intoFrame(point, position, angle);
    const chains = shapes.filter((shape) => shape.type === "chain");
    const winding = chains.reduce((sum, chain) => sum + windingNumber(chain.vertices, local), 0);
    return winding < 0 || shapes.some((shape) => contains(shape, local));
  });

/** The same, for a pixel of a map with 16 pixels to the metre. */
export const isSolidAtPixel = (scene, x, y) => isSolidAt(scene, [x / 16, -y / 16]);

/** The area that a body's chains enclose. */
export const enclosedArea = ({ shapes }) =>
  shapes
    .flatMap(({ vertices }) => vertices.map(([x, y], i) => (x * vertices.at(i - 1)[1] - y * vertices.at(i - 1)[0]) / 2))
    .reduce((a, b) => a + b, 0);
