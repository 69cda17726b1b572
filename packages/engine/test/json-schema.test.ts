import { expect, test } from "vitest";
import { schemas as planar } from "../src/2d/schemas.js";
import { schemas as spatial } from "../src/3d/schemas.js";
import { sceneJsonSchema } from "../src/formats/schema/json-schema.js";

// `npx vitest run json-schema --update` rewrites the files.
test.each([
  ["scene", "Saddle scene, version 1", planar],
  ["scene-3d", "Saddle 3D scene, version 1", spatial],
])("the published %s.schema.json is what the engine checks", async (name, title, schemas) => {
  await expect(`${JSON.stringify(sceneJsonSchema(schemas, title), null, 2)}\n`).toMatchFileSnapshot(
    `../${name}.schema.json`,
  );
});
