// The published JSON Schema, from the schemas that the engine checks with. Only scripts and tests import this.
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type { Schemas } from "../../objects/planner.js";
import { type Schema, jsonForms } from "./parse.js";

/** `names` are those of the schemas that are written once, among the definitions. */
function convert(root: Schema, names: ReadonlyMap<object, string>): JsonSchema {
  const converted = toJsonSchema(root, {
    typeMode: "input",
    errorMode: "ignore",
    overrideSchema: ({ valibotSchema }) => {
      const name = names.get(valibotSchema);
      if (name && valibotSchema !== root) return { $ref: `#/definitions/${name}` };
      const { check, getter } = valibotSchema as { check?: object; getter?: object };
      const form = jsonForms.get(check ?? getter ?? {});
      if (!Array.isArray(form)) return form && { ...form };
      return form.length === 1 ? convert(form[0], names) : { anyOf: form.map((option) => convert(option, names)) };
    },
  });
  // What the library gathers for lazy schemas has been written out in place.
  return { ...converted, $schema: undefined, $defs: undefined };
}

export function sceneJsonSchema({ scene, body, shape, joint }: Schemas, title: string): JsonSchema {
  const names = new Map<Schema, string>([
    [body, "body"],
    [shape, "shape"],
    [joint, "joint"],
  ]);
  return {
    ...convert(scene, names),
    $schema: "http://json-schema.org/draft-07/schema#",
    title,
    definitions: Object.fromEntries([...names].map(([schema, name]) => [name, convert(schema, names)])),
  };
}
