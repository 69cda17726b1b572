import type { Geometry } from "@saddle/core/3d";
import { SOLIDS } from "../../document/3d/solids.js";
import type { FieldTables } from "../tables.js";
import { BODY_FIELDS, GEOMETRY_FIELDS, GRAVITY_FIELDS, MATERIAL_FIELDS, SETTING_FIELDS } from "./fields.js";
import { JOINT_FIELDS } from "./joint-fields.js";

const SURFACES: readonly Geometry[] = [
  {
    type: "mesh",
    vertices: [
      [-1, 0, -1],
      [-1, 0, 1],
      [1, 0, 0],
    ],
    triangles: [[0, 1, 2]],
  },
  {
    type: "heightfield",
    heights: [
      [0, 0, 0],
      [0, 0.5, 0],
      [0, 0, 0],
    ],
    cellSize: 1,
  },
];

export const SPACE_TABLES: FieldTables = {
  gravity: GRAVITY_FIELDS,
  settings: SETTING_FIELDS,
  body: BODY_FIELDS,
  geometry: GEOMETRY_FIELDS,
  material: MATERIAL_FIELDS,
  joints: JOINT_FIELDS,
  newShapes: [...Object.values(SOLIDS), ...SURFACES],
};
