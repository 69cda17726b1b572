import { computed } from "@preact/signals";
import type { AnyJoint } from "../dimension.js";
import { actAlike } from "../document/annotations.js";
import { scene } from "../document/store.js";

let latest: readonly AnyJoint[] | undefined;

/** The scene's joints as of their last change that the engine would notice. A choice of keys is not one. */
export const simulatedJoints = computed(() =>
  actAlike(latest, scene.value.joints) ? latest : (latest = scene.value.joints),
);
