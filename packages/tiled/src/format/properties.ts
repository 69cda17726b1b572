import type { JsonValue } from "@saddle/core";
import { CustomTypes, type CustomType, type Property } from "./custom-types.js";
import { check, child, children, isRecord, type Node } from "./document.js";
import type { Part, TiledProperties } from "./model.js";
import { asBoolean, asNumber, customTypeSchema, propertySchema } from "./schemas.js";

export interface Labels {
  name?: string;
  class?: string;
  /** What every version of Tiled but 1.9 calls the class of an object or a tile. */
  type?: string;
  properties?: unknown;
}

export function readPart(node: Node, labels: Labels, place: string, types: CustomTypes): Part {
  const className = labels.class || labels.type || "";
  const stated = readProperties(node, labels.properties, place, types);
  const properties = { ...types.defaultsOf(className, place), ...stated };
  return { place, name: labels.name ?? "", class: className, properties, stated };
}

export function readCustomType(node: Node): [name: string, type: CustomType] {
  const { name, members, properties, values, valuesAsFlags } = check(node, customTypeSchema);
  if (values) return [name, { names: valuesAsFlags ? undefined : values }];
  // A member's class may come later in the file, so its defaults are filled in only when it is used.
  const none = new CustomTypes(node.document.report);
  const nodes = members ? children(node, "members", members) : children(node, "properties", properties);
  return [name, { members: nodes.map((member) => readProperty(member, node.document.file, none)) }];
}

function readProperties(owner: Node, properties: unknown, place: string, types: CustomTypes): TiledProperties {
  if (properties === undefined || properties === null) return {};
  // The members of a class are held as an object in JSON, as all properties were before Tiled 1.2.
  if (isRecord(properties)) return plain(properties) as TiledProperties;
  const nodes = Array.isArray(properties)
    ? children(owner, "properties", properties)
    : [child(owner, "properties", properties)];
  return Object.fromEntries(
    nodes.map((node) => readProperty(node, place, types)).map(({ name, value }) => [name, value]),
  );
}

function readProperty(node: Node, place: string, types: CustomTypes): Property {
  const { name = "", type, value, properties, propertytype, propertyType } = check(node, propertySchema);
  function readValue(): JsonValue {
    if (type === "class") return readProperties(node, typeof value === "object" ? value : properties, place, types);
    if (type === "list") {
      const items = children(node, "value", Array.isArray(value) ? value : []);
      return items.map((item) => readProperty(item, place, types).value);
    }
    if (type === "bool") return plain(asBoolean(value || false));
    return plain(type === "int" || type === "float" || type === "object" ? asNumber(value || 0) : (value ?? ""));
  }
  const property = { name, value: readValue(), typeName: propertytype ?? propertyType };
  return { ...property, value: types.valueOf(property, place) };
}

/** A copy that holds only what JSON can: a number too large for it, such as 1e999, becomes null. */
const plain = (value: unknown): JsonValue => (typeof value === "string" ? value : JSON.parse(JSON.stringify(value)));
