// Writes bodies and shapes into the kernels' records, and reads them back. Their input has been checked.
import {
  type AnyBody,
  type AnyShape,
  BODY_TYPES,
  BodyFlag,
  COMBINE_RULES,
  type CombineRule,
  EntityKind,
  NONE,
  PieceFlag,
  isDynamic,
  readDefinition,
  storeText,
} from "@saddle/core/shared";
import type { EngineState } from "../world/state.js";
import { totalFor, writeTotal } from "./body-mass.js";
import { DEFAULT_DENSITY, DEFAULT_FRICTION, planShape } from "./body-plan.js";
import { withoutKeys } from "./changes.js";
import type { BodyPlan, ShapePlan } from "./planner.js";

/** Gives an entity its body and shapes. The caller attaches their components. */
export function insertBody(
  state: EngineState,
  entity: number,
  plan: BodyPlan,
  shapeEntities: readonly number[],
): number {
  const { kernels, space } = state;
  const properties = withoutKeys(plan.definition, space.bodies.stateKeys);
  state.bodies.cover(entity);
  const text = storeText(state, JSON.stringify(properties));
  const slot = kernels.addBody(entity, text, state.entities.isBorrowed(entity));
  state.entities.setKind(entity, EntityKind.Body);
  state.bodyNames?.set(slot, properties.name);

  const Body = state.bodies.component;
  Body.awake[entity] = Body.solver[entity] = 0;
  writeProperties(state, slot, properties);
  space.bodies.place(state, slot, entity, plan);
  state.previousPoses.forget(entity);

  for (let i = 0; i < plan.shapes.length; i++) insertShape(state, slot, shapeEntities[i], plan.shapes[i]);
  if (isDynamic(properties)) writeTotal(state, slot, totalFor(state, plan.shapes));
  kernels.refreshBody(slot);
  return slot;
}

/** In the order of their bits. */
const LOCKS = ["fixedX", "fixedY", "fixedZ", "fixedRotationX", "fixedRotationY", "fixedRotationZ"] as const;

function fixedAxesOf(properties: AnyBody): number {
  return isDynamic(properties) ? LOCKS.reduce((bits, key, i) => (properties[key] ? bits | (1 << i) : bits), 0) : 0;
}

function flagsOf(properties: AnyBody): number {
  const { linearDamping, angularDamping, drag, solver } = properties;
  return (
    (properties.enabled === false ? BodyFlag.Disabled : 0) |
    (fixedAxesOf(properties) ? BodyFlag.Locked : 0) |
    (properties.bullet ? BodyFlag.Bullet : 0) |
    (properties.canSleep === false ? BodyFlag.NeverSleeps : 0) |
    ((linearDamping || angularDamping || drag) && isDynamic(properties) ? BodyFlag.Resisted : 0) |
    (solver === "dual" ? BodyFlag.PinnedToDual : solver === "primal" ? BodyFlag.PinnedToPrimal : 0) |
    (properties.path && properties.type === "kinematic" ? BodyFlag.Animated : 0)
  );
}

export function writeFlags(state: EngineState, slot: number, flags: number): void {
  if ((state.kernels.setBodyFlags(slot, flags) | flags) & BodyFlag.Animated) state.drivers = undefined;
}

export function writeProperties(state: EngineState, slot: number, properties: AnyBody): void {
  const { kernels } = state;
  const { type = "dynamic", gravityScale = 1, linearDamping = 0, angularDamping = 0, drag = 0 } = properties;
  kernels.setBodyKind(slot, BODY_TYPES.indexOf(type), type === "dynamic" ? gravityScale : 0);
  kernels.setResistance(slot, linearDamping, angularDamping, drag);
  kernels.setRestraints(slot, fixedAxesOf(properties), properties.sleepSpeed ?? 0);
  writeFlags(state, slot, flagsOf(properties));
}

/** The shape takes part once it or its body has been refreshed. */
export function insertShape(
  state: EngineState,
  body: number,
  entity: number,
  { definition, pieces }: ShapePlan,
): number {
  const { kernels } = state;
  state.shapes.cover(entity);
  const slot = kernels.addShape(body, entity);
  state.entities.setKind(entity, EntityKind.Shape);
  state.space.shapes.addPieces(state, slot, pieces);
  writeShape(state, slot, entity, definition);
  return slot;
}

/** For a shape that has its pieces: stores its definition, and all else that follows from that. */
export function writeShape(state: EngineState, slot: number, entity: number, definition: AnyShape): void {
  const { kernels } = state;
  const { type, friction = DEFAULT_FRICTION, restitution = 0, fluid } = definition;
  const sensor = definition.sensor || fluid;
  kernels.setShapeDefinition(slot, storeText(state, JSON.stringify(definition)));
  const Shape = state.shapes.component;
  Shape.type[entity] = state.space.shapes.types.indexOf(type);
  Shape.sensor[entity] = sensor ? 1 : 0;
  Shape.density[entity] = definition.density ?? DEFAULT_DENSITY;
  Shape.friction[entity] = friction;
  Shape.restitution[entity] = restitution;
  kernels.setFilter(slot, definition.category ?? 1, definition.mask ?? ~0, definition.group ?? 0);
  let flags = hasTraits(definition) ? writeTraits(state, slot, definition) : 0;
  if (restitution > 0) flags |= PieceFlag.Bouncy | PieceFlag.RichMaterial;
  flags |= state.space.shapes.writeSurface(state, slot, definition);
  kernels.setPieceFlags(slot, sensor ? (flags & ~PieceFlag.Bouncy) | PieceFlag.Sensor : flags);
}

function hasTraits(shape: AnyShape): boolean {
  const hasSurface = shape.staticFriction || shape.rollingResistance || shape.slip || shape.materials;
  const hasRule = shape.frictionCombine || shape.restitutionCombine;
  const moves = shape.surfaceSpeed || shape.surfaceVelocity;
  return Boolean(hasSurface || hasRule || moves || shape.fluid) || shape.hitThreshold !== undefined;
}

/** 1/s. A float then bobs a few times, and is asleep within seconds. */
const FLUID_DAMPING = 2;

/** Returns the `PieceFlag`s for them. */
function writeTraits({ kernels }: EngineState, slot: number, shape: AnyShape): number {
  const traits = kernels.shapeTraits.at(kernels.addTraits(slot));
  for (const key of ["staticFriction", "rollingResistance", "surfaceSpeed", "slip", "hitThreshold"] as const)
    traits[key] = shape[key] ?? 0;
  traits.fluidDensity = shape.fluid?.density ?? 0;
  traits.fluidDamping = shape.fluid?.damping ?? FLUID_DAMPING;
  traits.fluidDrag = shape.fluid?.drag ?? 1;
  traits.frictionRule = ruleOf(shape.frictionCombine);
  traits.restitutionRule = ruleOf(shape.restitutionCombine);
  return PieceFlag.RichMaterial | (shape.hitThreshold === undefined ? 0 : PieceFlag.Watched);
}

/** As the kernels' `CombineRule`, which starts with none. */
function ruleOf(name: CombineRule | undefined): number {
  return name ? COMBINE_RULES.indexOf(name) + 1 : 0;
}

export function propertiesOf(state: EngineState, slot: number): AnyBody {
  return readDefinition(state, state.kernels.bodies.at(slot).definition);
}

export function shapeDefinitionOf(state: EngineState, slot: number): AnyShape {
  return readDefinition(state, state.kernels.shapes.at(slot).definition);
}

/** Oldest first. */
export function shapeSlotsOf({ kernels }: EngineState, body: number): number[] {
  const slots: number[] = [];
  for (let slot = kernels.bodies.at(body).firstShape; slot !== NONE; slot = kernels.shapes.at(slot).next)
    slots.push(slot);
  return slots.reverse();
}

export function shapePlansOf(state: EngineState, slots: readonly number[]): ShapePlan[] {
  return slots.map((slot) => planShape(state.space.planner, shapeDefinitionOf(state, slot), ""));
}
