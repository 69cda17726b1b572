// Havok as Babylon.js ships it, through its raw interface. It has no solver settings. Damping is turned off.
import { readFileSync } from "node:fs";
import startModule from "@babylonjs/havok";
import type {
  HavokPhysicsWithBindings as Havok,
  HP_BodyId,
  HP_ConstraintId,
  HP_ShapeId,
  HP_WorldId,
} from "@babylonjs/havok";
import { plus, rotated, type Point } from "@saddle/core/3d";
import { TIME_STEP } from "../../engines/engine.js";
import { X, Y } from "../geometry.js";
import type { Engine } from "./engine.js";
import { byColumn, filterOf, middleOf, peerScene, sharedShapes } from "./peer-scene.js";
import type { PeerBody, PeerJoint, PeerShape } from "./peer-scene.js";

const AXES = ["LINEAR_X", "LINEAR_Y", "LINEAR_Z", "ANGULAR_X", "ANGULAR_Y", "ANGULAR_Z"] as const;
/** The axis that each joint leaves free. */
const COORDINATES = { revolute: "ANGULAR_X", prismatic: "LINEAR_X", distance: "LINEAR_DISTANCE" } as const;

const EVERYTHING: [number, number] = [~0, ~0];
const NO_BODY: HP_BodyId = [0n];

function valueOf<Value>(H: Havok, [result, value]: [unknown, Value]): Value {
  if (result !== H.Result.RESULT_OK) throw new Error("Havok refused a call.");
  return value;
}

/** Copies rows of numbers into Havok's memory. They stay there: a process builds few shapes. */
function copy(H: Havok, rows: number[][], heap: "HEAPF32" | "HEAP32" = "HEAPF32"): number {
  const numbers = rows.flat();
  const address = H._malloc(4 * numbers.length);
  H[heap].set(numbers, address / 4);
  return address;
}

function createGeometry(H: Havok, shape: PeerShape): [unknown, HP_ShapeId] {
  switch (shape.type) {
    case "box":
      return H.HP_Shape_CreateBox(shape.center, shape.rotation, [shape.width, shape.height, shape.depth]);
    case "sphere":
      return H.HP_Shape_CreateSphere(shape.center, shape.radius);
    case "capsule":
      return H.HP_Shape_CreateCapsule(shape.a, shape.b, shape.radius);
    case "cylinder":
      return H.HP_Shape_CreateCylinder(shape.a, shape.b, shape.radius);
    case "hull":
      return H.HP_Shape_CreateConvexHull(copy(H, shape.vertices), shape.vertices.length);
    case "mesh": {
      const { vertices, triangles } = shape;
      return H.HP_Shape_CreateMesh(copy(H, vertices), vertices.length, copy(H, triangles, "HEAP32"), triangles.length);
    }
    case "heightfield": {
      const { heights, cellSize } = shape;
      const samples = copy(H, byColumn(heights));
      return H.HP_Shape_CreateHeightField(heights[0].length, heights.length, [cellSize, 1, cellSize], samples);
    }
  }
}

function container(H: Havok, children: readonly HP_ShapeId[], offset: Point = [0, 0, 0]): HP_ShapeId {
  const id = valueOf(H, H.HP_Shape_CreateContainer());
  for (const child of children) H.HP_Shape_AddChild(id, child, [offset, [0, 0, 0, 1], [1, 1, 1]]);
  return id;
}

function createShape(H: Havok, shapes: readonly PeerShape[]): HP_ShapeId {
  const parts = shapes.map((shape) => {
    const { density, friction, restitution, group } = shape;
    const { GEOMETRIC_MEAN, MAXIMUM } = H.MaterialCombine;
    const id = valueOf(H, createGeometry(H, shape));
    H.HP_Shape_SetDensity(id, density);
    H.HP_Shape_SetMaterial(id, [friction, friction, restitution, GEOMETRIC_MEAN, MAXIMUM]);
    H.HP_Shape_SetFilterInfo(id, filterOf(group));
    return shape.type === "heightfield" ? container(H, [id], middleOf(shape.heights, shape.cellSize)) : id;
  });
  return parts.length === 1 ? parts[0] : container(H, parts);
}

function addBody(H: Havok, world: HP_WorldId, body: PeerBody, shape: HP_ShapeId): HP_BodyId {
  const id = valueOf(H, H.HP_Body_Create());
  H.HP_Body_SetShape(id, shape);
  H.HP_Body_SetMotionType(id, body.type === "static" ? H.MotionType.STATIC : H.MotionType.DYNAMIC);
  H.HP_Body_SetQTransform(id, [body.position, body.rotation]);
  H.HP_World_AddBody(world, id, false);
  if (body.type === "static") return id;
  H.HP_Body_SetMassProperties(id, valueOf(H, H.HP_Shape_BuildMassProperties(shape)));
  H.HP_Body_SetLinearDamping(id, 0);
  H.HP_Body_SetAngularDamping(id, 0);
  H.HP_Body_SetLinearVelocity(id, body.velocity);
  H.HP_Body_SetAngularVelocity(id, body.angularVelocity);
  return id;
}

function driveJoint(H: Havok, id: HP_ConstraintId, name: keyof Havok["ConstraintAxis"], joint: PeerJoint): void {
  const { length, motor, spring } = joint;
  const axis = H.ConstraintAxis[name];
  // A spring is a soft limit that has no play.
  const limits = spring ? [length, length] : joint.limits;
  if (limits) {
    H.HP_Constraint_SetAxisMode(id, axis, H.ConstraintAxisLimitMode.LIMITED);
    H.HP_Constraint_SetAxisMinLimit(id, axis, limits[0]);
    H.HP_Constraint_SetAxisMaxLimit(id, axis, limits[1]);
  }
  if (spring) {
    H.HP_Constraint_SetAxisStiffness(id, axis, spring.stiffness);
    H.HP_Constraint_SetAxisDamping(id, axis, spring.damping);
  }
  if (motor) {
    H.HP_Constraint_SetAxisMotorType(id, axis, H.ConstraintMotorType.VELOCITY);
    H.HP_Constraint_SetAxisMotorVelocityTarget(id, axis, motor.speed);
    H.HP_Constraint_SetAxisMotorMaxForce(id, axis, motor.most);
  }
}

function addJoint(H: Havok, joint: PeerJoint, bodies: readonly HP_BodyId[]): HP_ConstraintId {
  const {
    type,
    ends: [a, b],
  } = joint;
  const id = valueOf(H, H.HP_Constraint_Create());
  H.HP_Constraint_SetParentBody(id, bodies[a.body]);
  H.HP_Constraint_SetChildBody(id, bodies[b.body]);
  H.HP_Constraint_SetAnchorInParent(id, a.localAnchor, rotated(X, a.localRotation), rotated(Y, a.localRotation));
  H.HP_Constraint_SetAnchorInChild(id, b.localAnchor, rotated(X, b.localRotation), rotated(Y, b.localRotation));
  const coordinate = type === "ball" || type === "weld" ? undefined : COORDINATES[type];
  const held = type === "distance" ? [] : type === "ball" ? AXES.slice(0, 3) : AXES;
  for (const axis of held.filter((name) => name !== coordinate))
    H.HP_Constraint_SetAxisMode(id, H.ConstraintAxis[axis], H.ConstraintAxisLimitMode.LOCKED);
  if (coordinate) driveJoint(H, id, coordinate, joint);
  H.HP_Constraint_SetEnabled(id, 1);
  return id;
}

export async function startHavok(): Promise<Engine> {
  // Its script cannot fetch a file in Node, so the bundler puts the binary beside the jobs.
  const wasmBinary = new Uint8Array(readFileSync(new URL("HavokPhysics.wasm", import.meta.url))).buffer;
  const H = await startModule({ wasmBinary });
  const hits = valueOf(H, H.HP_QueryCollector_Create(1));
  return (given, { sleep }) => {
    const scene = peerScene(given);
    const world = valueOf(H, H.HP_World_Create());
    H.HP_World_SetGravity(world, scene.gravity);
    const shapes = sharedShapes(scene.bodies, (parts) => createShape(H, parts));
    const bodies = scene.bodies.map((body, i) => addBody(H, world, body, shapes[i]));
    const wakeful = sleep ? [] : bodies.filter((_, i) => scene.bodies[i].type === "dynamic");
    for (const id of wakeful) H.HP_Body_SetActivationControl(id, H.ActivationControl.ALWAYS_ACTIVE);
    const joints = scene.joints.map((joint) => addJoint(H, joint, bodies));
    return {
      step: () => void H.HP_World_Step(world, TIME_STEP),
      castRay(origin, direction, maxDistance) {
        H.HP_World_CastRayWithCollector(world, hits, [
          origin,
          plus(origin, direction, maxDistance),
          EVERYTHING,
          false,
          NO_BODY,
        ]);
        if (H.HP_QueryCollector_GetNumHits(hits)[1] === 0) return undefined;
        return maxDistance * H.HP_QueryCollector_GetCastRayResult(hits, 0)[1][0];
      },
      state(index) {
        const [position, rotation] = valueOf(H, H.HP_Body_GetQTransform(bodies[index]));
        const velocity = valueOf(H, H.HP_Body_GetLinearVelocity(bodies[index]));
        return {
          position,
          rotation,
          velocity,
          angularVelocity: valueOf(H, H.HP_Body_GetAngularVelocity(bodies[index])),
        };
      },
      free() {
        for (const id of joints) H.HP_Constraint_SetEnabled(id, 0);
        for (const id of joints) H.HP_Constraint_Release(id);
        for (const id of bodies) H.HP_World_RemoveBody(world, id);
        for (const id of bodies) H.HP_Body_Release(id);
        for (const id of new Set(shapes)) H.HP_Shape_Release(id);
        H.HP_World_Release(world);
      },
    };
  };
}
