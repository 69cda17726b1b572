// In 3D a container would hide what it holds, so a body can be drawn as glass.
import { annotationOf } from "@saddle/render/shared";
import type { AnyBody } from "../dimension.js";
import { annotated } from "../document/annotations.js";

export const isSeeThrough = (body: AnyBody): boolean => annotationOf(body, "look") === "glass";
export const seenThrough = (body: AnyBody): AnyBody => annotated(body, "look", "glass");
