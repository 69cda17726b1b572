// How the inspector shows each property of the 2D scene format. The types make the compiler ask for any that is missing.
import type { BodyDefinition, Fluid, Geometry, Labels, Scene, SceneSettings, ShapeProperties } from "@saddle/core";
import { BODY_TYPES, BROAD_PHASE_NAMES, COMBINE_RULES, INTEGRATOR_NAMES, SOLVER_NAMES } from "@saddle/core";
import { fromShapes } from "./defaults.js";
import {
  angle,
  animated,
  choice,
  group,
  json,
  number,
  pair,
  rare,
  toggle,
  type Field,
  type FieldsOf,
} from "./field.js";
import { placing, relinking, sizing } from "./placing.js";

export const LABEL_FIELDS: FieldsOf<Labels> = {
  name: { kind: "text", label: "Name", fallback: "none" },
  userData: rare(json("User data", "any JSON")),
};

export const SCENE_FIELDS: FieldsOf<Omit<Scene, "$schema" | "version" | "settings" | "bodies" | "joints" | "gravity">> =
  {
    ...LABEL_FIELDS,
    description: { kind: "text", label: "Description", fallback: "none" },
    time: rare(number("Start time", "s", 0)),
  };

export const GRAVITY_FIELDS: FieldsOf<Pick<Scene, "gravity">> = { gravity: pair("Gravity", "m/s²", [0, -9.81]) };

export const SETTING_FIELDS: FieldsOf<SceneSettings> = {
  solver: choice("Solver", SOLVER_NAMES, "auto"),
  broadPhase: choice("Broad phase", BROAD_PHASE_NAMES, "auto"),
  substeps: number("Dual substeps", undefined, 4),
  iterations: number("Dual iterations", undefined, 1),
  sleep: toggle("Sleep", true),
  integrator: rare(choice("Integrator", INTEGRATOR_NAMES, "auto")),
  primalBudget: rare(number("Primal budget", "×", 1)),
  fixedStep: rare(number("Step", "s", "1/60")),
  bounceThreshold: rare(number("Least bounce", "m/s", "by gravity")),
  wind: rare(pair("Wind", "m/s")),
  airDensity: rare(number("Air density", "kg/m²", 1.2)),
  unitsPerMeter: rare(number("Units a metre", undefined, 1)),
};

export const BODY_FIELDS: FieldsOf<Omit<BodyDefinition, "shapes">> = {
  ...LABEL_FIELDS,
  type: choice("Type", BODY_TYPES, "dynamic"),
  position: { ...pair("Position", "m"), prepare: placing },
  angle: { ...angle("Angle"), prepare: placing },
  velocity: pair("Velocity", "m/s"),
  angularVelocity: rare(number("Spin", "rad/s", 0)),
  mass: { ...number("Mass", "kg", "from shapes"), computed: fromShapes },
  inertia: rare({ ...number("Inertia", "kg m²", "from shapes"), computed: fromShapes }),
  centerOfMass: rare({ ...pair("Centre of mass", "m", "auto"), computed: fromShapes }),
  gravityScale: rare(number("Gravity scale", "×", 1)),
  linearDamping: rare(number("Damping", "1/s", 0)),
  angularDamping: rare(number("Spin damping", "1/s", 0)),
  drag: rare(number("Air drag", undefined, 0)),
  fixedRotation: rare(toggle("Fixed rotation")),
  fixedX: rare(toggle("Fixed x")),
  fixedY: rare(toggle("Fixed y")),
  bullet: rare(toggle("Bullet")),
  canSleep: rare(toggle("Can sleep", true)),
  asleep: rare(toggle("Starts asleep")),
  sleepSpeed: rare(number("Sleeps below", "m/s", "by size")),
  enabled: rare(toggle("Enabled", true)),
  solver: rare(choice("Pin to solver", ["dual", "primal"], "none")),
  path: rare(animated("Path", "°", "[[t, x, y, angle], …]")),
};

const ENDS = { a: pair("End A", "m"), b: pair("End B", "m") };
const CENTER = rare(pair("Centre", "m"));
const size = (label: string): Field => ({ ...number(label, "m"), prepare: sizing });
const vectors = (label: string, fallback: string): Field => ({ ...json(label, fallback), hasVectors: true });
const VERTICES = vectors("Vertices", "[[x, y], …]");

export const GEOMETRY_FIELDS: { readonly [Shape in Geometry as Shape["type"]]: FieldsOf<Omit<Shape, "type">> } = {
  box: { width: size("Width"), height: size("Height"), center: CENTER, angle: rare(angle("Own angle")) },
  circle: { radius: size("Radius"), center: CENTER },
  capsule: { ...ENDS, radius: number("Radius", "m") },
  polygon: {
    vertices: VERTICES,
    holes: rare(vectors("Holes", "[[[x, y], …], …]")),
    radius: number("Rounding", "m", 0),
  },
  segment: ENDS,
  chain: {
    vertices: { ...VERTICES, prepare: relinking },
    loop: { ...toggle("Loop"), prepare: relinking },
    solid: choice("Solid side", ["inside", "outside", "both"], "the right"),
    materials: rare(json("Link materials", '[{ "friction": 0 }, null, …]')),
  },
};

export const FLUID_FIELDS: FieldsOf<Fluid> = {
  density: number("Density", "kg/m²"),
  damping: number("Damping", "1/s", 2),
  drag: number("Drag", undefined, 1),
  velocity: pair("Current", "m/s"),
};

export const MATERIAL_FIELDS: FieldsOf<ShapeProperties> = {
  density: number("Density", "kg/m²", 1),
  friction: number("Friction", undefined, 0.6),
  restitution: number("Restitution", undefined, 0),
  staticFriction: rare(number("Static friction", undefined, "as friction")),
  rollingResistance: rare(number("Rolling resist.", undefined, 0)),
  surfaceSpeed: rare(number("Conveyor", "m/s", 0)),
  slip: rare(number("Slip", "m/s per N", 0)),
  frictionCombine: rare(choice("Friction rule", COMBINE_RULES, "unstated")),
  restitutionCombine: rare(choice("Bounce rule", COMBINE_RULES, "unstated")),
  hitThreshold: rare(number("Reports hits over", "N s", "never")),
  fluid: rare(group("Fluid", { density: 2 }, FLUID_FIELDS)),
  oneWay: rare(vectors("One way", "true, or [x, y]")),
  sensor: rare(toggle("Sensor")),
  group: rare(number("Group", undefined, 0)),
  category: rare(number("Category bits", undefined, 1)),
  mask: rare(number("Mask bits", undefined, "all")),
  name: rare({ ...LABEL_FIELDS.name, label: "Shape name" }),
  userData: LABEL_FIELDS.userData,
};
