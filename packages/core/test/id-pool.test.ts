import { addEntity, createWorld, entityExists, removeEntity } from "bitecs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { IdPool } from "../src/id-pool.js";

/** 0 takes an id, and any other number frees that id, whether or not it is taken. */
const operations = fc.array(fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 20 })), { maxLength: 100, size: "max" });

it("gives out the ids that bitecs would, and hands over to a world that carries on alike", () => {
  const property = fc.property(operations, (ids) => {
    const [pool, reference, heir] = [new IdPool(), createWorld(), createWorld()];
    for (const id of ids) {
      if (id === 0) {
        expect(pool.take()).toBe(addEntity(reference));
      } else {
        expect(pool.has(id)).toBe(entityExists(reference, id));
        pool.free(id);
        removeEntity(reference, id);
      }
    }
    pool.copyTo(heir);
    for (let i = 0; i < 25; i++) expect(addEntity(heir)).toBe(addEntity(reference));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
