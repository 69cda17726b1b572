// What the 3D editor is in the middle of. None of it is part of the scene.
import { signal } from "@preact/signals";
import type { Scene } from "@saddle/core/3d";
import type { Edited } from "../../document/edits.js";
import type { JointPoint } from "../../document/joint-kinds.js";
import type { Aim } from "./aim.js";

export type GizmoMode = "translate" | "rotate" | "scale";

export const gizmoMode = signal<GizmoMode>("translate");
/** Which point of the selected joint the gizmo moves, where it has several. */
export const jointEnd = signal<JointPoint>("anchorA");
/** The first click of a tool that takes two, until the second. */
export const firstClick = signal<Aim | undefined>(undefined);
/** What a click of the tool would add. */
export const proposal = signal<Edited<Scene> | undefined>(undefined);
/** The corners of a region that is being dragged out, in the window. */
export const region = signal<readonly Aim["screen"][] | undefined>(undefined);
/** How far the drag in progress has gone, in words. */
export const progress = signal<string | undefined>(undefined);
