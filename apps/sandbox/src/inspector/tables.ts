// All the fields of a dimension's scene format.
import type { Geometry } from "@saddle/core";
import { PerDimension, type AnyJoint, type AnyScene, type AnyShape } from "../dimension.js";
import { isAngular } from "../document/coordinates.js";
import type { Fields } from "./field.js";
import { BODY_FIELDS, GEOMETRY_FIELDS, GRAVITY_FIELDS, MATERIAL_FIELDS, SETTING_FIELDS } from "./fields.js";
import { ANGULAR_COUPLINGS, JOINT_FIELDS } from "./joint-fields.js";

type ByType<Value> = Partial<Record<string, Value>>;

export interface FieldTables {
  readonly gravity: Fields;
  readonly settings: Fields;
  readonly body: Fields;
  readonly geometry: ByType<Fields>;
  readonly material: Fields;
  readonly joints: ByType<Fields>;
  /** What a shape that is added to a body starts as. */
  readonly newShapes: readonly AnyShape[];
}

const NEW_SHAPES: { [Shape in Geometry as Shape["type"]]: Shape } = {
  box: { type: "box", width: 1, height: 1 },
  circle: { type: "circle", radius: 0.5 },
  capsule: { type: "capsule", a: [-0.5, 0], b: [0.5, 0], radius: 0.25 },
  polygon: {
    type: "polygon",
    vertices: [
      [-0.5, 0],
      [0.5, 0],
      [0, 1],
    ],
  },
  segment: { type: "segment", a: [-1, 0], b: [1, 0] },
  chain: {
    type: "chain",
    vertices: [
      [-1, 0],
      [0, 0.5],
      [1, 0],
    ],
  },
};

export const fieldTables = new PerDimension<FieldTables>({
  gravity: GRAVITY_FIELDS,
  settings: SETTING_FIELDS,
  body: BODY_FIELDS,
  geometry: GEOMETRY_FIELDS,
  material: MATERIAL_FIELDS,
  joints: JOINT_FIELDS,
  newShapes: Object.values(NEW_SHAPES),
});

export function fieldsOfShape(scene: AnyScene, { type }: AnyShape): Fields {
  const { geometry, material } = fieldTables.of(scene);
  return { ...geometry[type], ...material };
}

export function fieldsOfJoint(scene: AnyScene, joint: AnyJoint): Fields {
  const { joints = [] } = scene;
  const turns = isAngular(joint, (index) => joints[index]);
  return { ...fieldTables.of(scene).joints[joint.type], ...(turns && ANGULAR_COUPLINGS[joint.type]) };
}
