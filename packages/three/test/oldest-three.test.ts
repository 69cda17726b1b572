// The tests again, on the oldest three.js that the package's peer range admits.
import { REVISION } from "three";
import { expect, it, vi } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import "./binding.test.js";
import "./shapes.test.js";
import "./view.test.js";

vi.mock("three", () => import("three-oldest"));

it("is the start of the peer range", () => expect(`>=0.${REVISION}.0`).toBe(manifest.peerDependencies.three));
