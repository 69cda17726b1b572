// The published JSON Schema, from the schemas that the engine checks with. Only scripts and tests import this.
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { bodySchema, shapeSchema } from "./body.js";
import { jointSchema } from "./joint.js";
import { type Schema, jsonForms } from "./parse.js";
import { sceneSchema } from "./scene.js";

const NAMED: ReadonlyMap<object, string> = new Map<object, string>([
  [bodySchema, "body"],
  [shapeSchema, "shape"],
  [jointSchema, "joint"],
]);

function convert(root: Schema): JsonSchema {
  const converted = toJsonSchema(root, {
    typeMode: "input",
    errorMode: "ignore",
    overrideSchema: ({ valibotSchema }) => {
      const name = NAMED.get(valibotSchema);
      if (name && valibotSchema !== root) return { $ref: `#/definitions/${name}` };
      const { check, getter } = valibotSchema as { check?: object; getter?: object };
      const form = jsonForms.get(check ?? getter ?? {});
      if (!Array.isArray(form)) return form && { ...form };
      return form.length === 1 ? convert(form[0]) : { anyOf: form.map(convert) };
    },
  });
  // What the library gathers for lazy schemas has been written out in place.
  return { ...converted, $schema: undefined, $defs: undefined };
}

export function sceneJsonSchema(): JsonSchema {
  return {
    ...convert(sceneSchema),
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Saddle scene, version 1",
    definitions: Object.fromEntries([...NAMED].map(([schema, name]) => [name, convert(schema as Schema)])),
  };
}
