// Gives every `PerDimension` its 3D part. Only `loadDimension` imports this, and nothing outside a 3d folder imports from one.
import { SPACE_FORMAT } from "../document/3d/format.js";
import { formats } from "../document/format.js";
import "./editor.js";

formats.provide(SPACE_FORMAT);
