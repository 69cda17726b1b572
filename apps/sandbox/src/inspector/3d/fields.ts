// How the inspector shows the properties of the 3D scene format, where that is not as in 2D. The types make the compiler
// ask for any that is missing.
import { BROAD_PHASE_NAMES } from "@saddle/core/3d";
import type { BodyDefinition, Fluid, Geometry, Scene, SceneSettings, ShapeProperties } from "@saddle/core/3d";
import { fromShapes } from "../defaults.js";
import { choice, json, number, rare, replacing, toggle, triple, type Field, type FieldsOf } from "../field.js";
import * as plane from "../fields.js";
import { PATH, angles } from "./angles.js";
import { placing, sizing } from "./placing.js";

export const GRAVITY_FIELDS: FieldsOf<Pick<Scene, "gravity">> = { gravity: triple("Gravity", "m/s²", [0, -9.81, 0]) };

export const SETTING_FIELDS: FieldsOf<SceneSettings> = {
  ...plane.SETTING_FIELDS,
  wind: rare(triple("Wind", "m/s")),
  airDensity: rare(number("Air density", "kg/m³", 1.2)),
  broadPhase: choice("Broad phase", BROAD_PHASE_NAMES, "auto"),
};

export const BODY_FIELDS: FieldsOf<Omit<BodyDefinition, "shapes">> = {
  ...replacing(plane.BODY_FIELDS, {
    angle: { rotation: { ...angles("Rotation"), prepare: placing } },
    fixedRotation: {
      fixedRotation: plane.BODY_FIELDS.fixedRotation,
      fixedRotationX: rare(toggle("Fixed about x")),
      fixedRotationY: rare(toggle("Fixed about y")),
      fixedRotationZ: rare(toggle("Fixed about z")),
    },
    fixedY: { fixedY: plane.BODY_FIELDS.fixedY, fixedZ: rare(toggle("Fixed z")) },
  }),
  position: { ...triple("Position", "m"), prepare: placing },
  velocity: triple("Velocity", "m/s"),
  angularVelocity: rare(triple("Spin", "rad/s")),
  inertia: rare({ ...json("Inertia", "from shapes"), unit: "kg m²", computed: fromShapes }),
  centerOfMass: rare({ ...triple("Centre of mass", "m", "auto"), computed: fromShapes }),
  path: rare(PATH),
};

const size = (label: string): Field => ({ ...number(label, "m"), prepare: sizing });
const CENTER = rare(triple("Centre", "m"));
const BAR = { a: triple("End A", "m"), b: triple("End B", "m"), radius: number("Radius", "m") };
const VERTICES = json("Vertices", "[[x, y, z], …]");
const ROUNDING = number("Rounding", "m", 0);

export const GEOMETRY_FIELDS: { readonly [Shape in Geometry as Shape["type"]]: FieldsOf<Omit<Shape, "type">> } = {
  box: {
    width: size("Width"),
    height: size("Height"),
    depth: size("Depth"),
    center: CENTER,
    rotation: rare(angles("Own rotation")),
    radius: rare(ROUNDING),
  },
  sphere: { radius: size("Radius"), center: CENTER },
  capsule: BAR,
  cylinder: BAR,
  hull: { vertices: VERTICES, radius: ROUNDING },
  mesh: { vertices: VERTICES, triangles: json("Triangles", "[[0, 1, 2], …]") },
  heightfield: {
    heights: json("Heights", "[[y, y, …], …]"),
    cellSize: number("Cell size", "m"),
    columns: rare(number("Columns", undefined, "auto")),
  },
};

const FLUID_FIELDS: FieldsOf<Fluid> = {
  ...plane.FLUID_FIELDS,
  density: number("Density", "kg/m³"),
  velocity: triple("Current", "m/s"),
};

export const MATERIAL_FIELDS: FieldsOf<ShapeProperties> = {
  ...replacing(plane.MATERIAL_FIELDS, { surfaceSpeed: { surfaceVelocity: rare(triple("Conveyor", "m/s")) } }),
  fluid: { ...plane.MATERIAL_FIELDS.fluid, fields: FLUID_FIELDS },
  density: number("Density", "kg/m³", 1),
  oneWay: rare(json("One way", "true, or [x, y, z]")),
};
