import { computed } from "@preact/signals";
import type { JointDefinition } from "@saddle/core";
import { actAlike } from "../document/annotations.js";
import { planeScene } from "../document/store.js";

let latest: readonly JointDefinition[] | undefined;

/** The scene's joints as of their last change that the engine would notice. A choice of keys is not one. */
export const simulatedJoints = computed(() =>
  actAlike(latest, planeScene.value.joints) ? latest : (latest = planeScene.value.joints),
);
