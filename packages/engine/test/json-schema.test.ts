import { expect, test } from "vitest";
import { schemas } from "../src/2d/schemas.js";
import { sceneJsonSchema } from "../src/formats/schema/json-schema.js";

// `npx vitest run json-schema --update` rewrites the file.
test("the published JSON Schema is what the engine checks", async () => {
  await expect(`${JSON.stringify(sceneJsonSchema(schemas, "Saddle scene, version 1"), null, 2)}\n`).toMatchFileSnapshot(
    "../scene.schema.json",
  );
});
