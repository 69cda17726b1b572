import { expect, it } from "vitest";
import { object, parse } from "../src/formats/schema/parse.js";
import { flag } from "../src/formats/schema/values.js";
import { failureOf, range } from "./cases/support.js";

it("an object is checked alike with each set of its keys, though only so many sets get a schema of their own", () => {
  const keys = [..."abcdefghij"];
  const schema = object({ id: flag }, Object.fromEntries(keys.map((key) => [key, flag])));
  for (const bits of range(2 ** keys.length)) {
    const given = keys.filter((_, i) => (bits >> i) & 1);
    const optional = Object.fromEntries(given.toReversed().map((key) => [key, true]));
    const value = { ...optional, id: true };
    expect(Object.keys(parse(schema, value, ""))).toEqual(["id", ...given]);
    expect(failureOf(() => parse(schema, optional, "")).path).toBe("id");
    expect(failureOf(() => parse(schema, { ...value, z: true }, "")).path).toBe("z");
    expect(failureOf(() => parse(schema, { ...value, j: 1 }, "")).path).toBe("j");
  }
});
