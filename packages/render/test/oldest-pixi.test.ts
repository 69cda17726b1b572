// The views' tests again, on the oldest pixi.js that the package's peer range admits.
import "./navigator.js";
import { VERSION } from "pixi.js";
import { expect, it, vi } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import "./sprites.test.js";
import "./view.test.js";

vi.mock("pixi.js", () => {
  // It asks a canvas how many textures it can have as it is imported.
  vi.stubGlobal("document", { createElement: () => ({ getContext: () => ({ getParameter: () => 16 }) }) });
  return import("pixi.js-oldest");
});

it("is the start of the peer range", () => expect(`^${VERSION}`).toBe(manifest.peerDependencies["pixi.js"]));
