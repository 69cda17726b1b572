// Restates Tiled's XML formats in the shape of its JSON ones, so that one set of schemas reads both. Attributes stay
// text here; the schemas turn them into numbers.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { SaddleError } from "@saddle/core";
import { limitError, LIMITS } from "../limits.js";

type Fields = Record<string, unknown>;

/** Where in the text each restated element began. */
export const xmlOffsets = new WeakMap<object, number>();

const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

const elementsOf = (parent: XmlElement): XmlElement[] => parent.children.filter((node) => node instanceof XmlElement);
const all = (parent: XmlElement, name: string): XmlElement[] => elementsOf(parent).filter((it) => it.name === name);
const first = (parent: XmlElement, name: string): XmlElement | undefined => all(parent, name)[0];

function restate(element: XmlElement, more?: Fields): Fields {
  const properties = first(element, "properties");
  const fields = {
    ...element.attributes,
    ...(properties && { properties: all(properties, "property").map(property) }),
    ...more,
  };
  xmlOffsets.set(fields, element.start);
  return fields;
}

function property(element: XmlElement): Fields {
  const { type, value } = element.attributes;
  // Text of several lines is the element's content.
  return restate(element, { value: type === "list" ? all(element, "item").map(property) : (value ?? element.text) });
}

function object(element: XmlElement): Fields {
  const outline = elementsOf(element).flatMap(({ name, attributes }): [string, unknown][] => {
    if (name === "ellipse" || name === "capsule" || name === "point" || name === "text") return [[name, true]];
    if (name !== "polygon" && name !== "polyline") return [];
    const pairs = (attributes.points ?? "").replaceAll(/, +/g, ",").match(/\S+/g) ?? [];
    return [[name, pairs.map((pair) => ({ x: pair.split(",")[0], y: pair.slice(pair.indexOf(",") + 1 || Infinity) }))]];
  });
  return restate(element, Object.fromEntries(outline));
}

function tile(element: XmlElement): Fields {
  const [image, shapes] = [first(element, "image"), first(element, "objectgroup")];
  return restate(element, {
    imagewidth: image?.attributes.width,
    imageheight: image?.attributes.height,
    objectgroup: shapes && layer(shapes),
  });
}

function tileset(element: XmlElement): Fields {
  return restate(element, {
    tileoffset: first(element, "tileoffset")?.attributes,
    grid: first(element, "grid")?.attributes,
    tiles: all(element, "tile").map(tile),
  });
}

function cells(data: XmlElement): Fields {
  const { encoding, compression } = data.attributes;
  const content = (holder: XmlElement): unknown =>
    encoding ? holder.text : all(holder, "tile").map(({ attributes }) => Number(attributes.gid ?? 0));
  const chunks = all(data, "chunk").map((chunk) => restate(chunk, { data: content(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: content(data) }) };
}

function layer(element: XmlElement): Fields {
  const data = first(element, "data");
  const objects = all(element, "object").map(object);
  return restate(element, {
    type: LAYER_TYPES.get(element.name),
    layers: layers(element),
    objects,
    ...(data && cells(data)),
  });
}

function layers(parent: XmlElement): Fields[] {
  return elementsOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map(layer);
}

function objectType(element: XmlElement): Fields {
  const members = all(element, "property").map((member) => restate(member, { value: member.attributes.default }));
  return restate(element, { members });
}

function checkNesting(element: XmlElement, depth: number, file: string): void {
  if (depth > LIMITS.nesting.max) throw limitError("nesting", file);
  for (const child of elementsOf(element)) checkNesting(child, depth + 1, file);
}

/** The parser never expands the entities that a document declares. */
function parseRoot(text: string, file: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    // The parser recurses, so its only other failure is a full stack.
    if (!(error instanceof XmlError)) throw limitError("nesting", file);
    const cause = error.message.split(" (line ")[0].slice(0, 200);
    throw new SaddleError(
      "malformed-file",
      `malformed XML: ${cause}`,
      `${file}, line ${error.line}, column ${error.column}`,
    );
  }
}

/** A .tmx, .tsx or .tx file, or one of object types, as the matching JSON file would hold it, with the root's name as its `type`. */
export function readXmlDocument(text: string, file: string): Fields {
  const root = parseRoot(text, file);
  checkNesting(root, 1, file);
  const { name: type } = root;
  if (type === "objecttypes") return { type: "project", propertyTypes: all(root, "objecttype").map(objectType) };
  if (type === "tileset") return Object.assign(tileset(root), { type });
  const tilesets = all(root, "tileset").map(tileset);
  if (type === "template")
    return restate(root, { type, tileset: tilesets[0], object: all(root, "object").map(object)[0] });
  return restate(root, { type, tilesets, layers: layers(root) });
}
