// Aims the camera at the scene that is open.
import { computed } from "@preact/signals";
import type { AnyScene } from "../dimension.js";
import { dimensions, origin, scene, type Origin } from "../document/store.js";
import { exhibitOf } from "../exhibits/exhibits.js";
import { mode } from "../state.js";
import type { AnyBounds } from "./viewpoint.js";
import { viewOf, viewpoints } from "./views.js";

/** A demo is in the plane, whatever scene is open behind it. */
export const stageDimensions = computed(() => (mode.value === "demo" ? 2 : dimensions.value));
export const viewpoint = computed(() => viewpoints.in(stageDimensions.value));

/** The gallery's own framing of a scene, where that applies. */
export function homeViewOf(shown: AnyScene, built?: Origin): AnyBounds {
  const given = built?.entry.viewFor?.(built.parameters);
  return given ?? exhibitOf(built?.entry).view?.(viewOf(shown)) ?? viewOf(shown);
}

export const homeView = (): AnyBounds => homeViewOf(scene.value, origin.value);
export const frameScene = (): void => viewpoints.of(scene.value).frame(viewOf(scene.value));

/** When a run ends, a camera that still frames a moment of it goes back to the scene. */
export function leaveMoment(): void {
  if (viewpoints.of(scene.value).framesMoment) frameScene();
}
