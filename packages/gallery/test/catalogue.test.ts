import * as planar from "@saddle/engine";
import * as spatial from "@saddle/engine/3d";
import { afterEach, describe, expect, it, vi } from "vitest";
import { gallery as spatialGallery } from "../src/3d/index.js";
import { buildGalleryScene, gallery, GALLERY_CATEGORIES } from "../src/index.js";

const ENTRIES = [...gallery, ...spatialGallery];

afterEach(() => vi.restoreAllMocks());

/** The defaults, but with the speed scenes cut down. */
const modest = ({ category, parameters }) =>
  Object.fromEntries(
    Object.entries(parameters).map(([name, it]) => [
      name,
      category === "speed" && it.integer ? Math.max(it.min, Math.min(it.default, 8)) : it.default,
    ]),
  );

describe("the gallery", () => {
  it("has distinct names, in the order of the categories", () => {
    expect(new Set(ENTRIES.map(({ name }) => name)).size).toBe(ENTRIES.length);
    for (const entries of [gallery, spatialGallery]) {
      const places = entries.map(({ category }) => GALLERY_CATEGORIES.indexOf(category));
      expect(places).toEqual(places.toSorted());
    }
  });

  it("refuses what it does not know, and lists what it does", () => {
    expect(() => buildGalleryScene("card-hose")).toThrow(/Did you mean "card-house"\? Valid: .*grasp/);
    expect(() => buildGalleryScene("grasp", { grp: 2 })).toThrow(/Did you mean "grip"\? Valid: grip, friction/);
    expect(() => buildGalleryScene("joints", { size: 2 })).toThrow("takes no parameters");
    for (const storeys of [0, 2.5, 31, NaN, "3"]) {
      expect(() => buildGalleryScene("card-house", { storeys })).toThrow(
        "card-house.storeys: expected a whole number from 1 to 30",
      );
    }
  });
});

describe.each(ENTRIES)("$name", (entry) => {
  it("is the same plain data every time, without the platform's mathematics", () => {
    const spies = ["sin", "cos", "tan", "atan", "atan2", "acos", "asin", "hypot", "exp", "log", "pow", "random"].map(
      (name) => vi.spyOn(Math, name),
    );
    const text = JSON.stringify(entry.build(modest(entry)));
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
    expect(JSON.stringify(entry.build(modest(entry)))).toBe(text);
  });

  it("loads at the ends of its parameters' ranges", () => {
    const { destroyPhysics, loadScene } = gallery.includes(entry) ? planar : spatial;
    const extremes = Object.entries(entry.parameters).flatMap(([name, { min, max, integer }]) =>
      // The largest counts make scenes too large for a quick test.
      (integer && name !== "seed" ? [min] : [min, max]).map((value) => ({ [name]: value })),
    );
    for (const extreme of [{}, ...extremes]) {
      expect(
        () => destroyPhysics(loadScene(entry.build({ ...modest(entry), ...extreme }))),
        JSON.stringify(extreme),
      ).not.toThrow();
    }
  });
});
