// Gives every `PerDimension` its 3D part. Only `loadDimension` imports this, and nothing outside a 3d folder imports from one.
import { gallery, getGalleryEntry } from "@saddle/gallery/3d";
import { SPACE_FORMAT } from "../document/3d/format.js";
import { formats } from "../document/format.js";
import { galleries } from "../files/galleries.js";
import { SPACE_ENGINE } from "../run/3d/engine.js";
import { engines } from "../run/engines.js";
import { SPACE_MACHINERY } from "../run/motors/3d/machinery.js";
import { machinery } from "../run/motors/vehicles.js";
import { spaceViewpoint } from "../stage/3d/camera.js";
import { createSpacePane } from "../stage/3d/pane.js";
import { SPACE_PAINTER } from "../stage/3d/thumbnail.js";
import { paneMakers } from "../stage/stage.js";
import { viewpoints } from "../stage/views.js";
import { painters } from "../ui/thumbnail.js";
import "./editor.js";

formats.provide(SPACE_FORMAT);
galleries.provide({ gallery, getGalleryEntry });
engines.provide(SPACE_ENGINE);
machinery.provide(SPACE_MACHINERY);
viewpoints.provide(spaceViewpoint);
paneMakers.provide(createSpacePane);
painters.provide(SPACE_PAINTER);
