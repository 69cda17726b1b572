// Rapier's SIMD build, at its default settings but with internal edges fixed, which is opt-in.
import * as R from "@dimforge/rapier3d-simd-compat";
import { NO_ROTATION, ORIGIN, type Point, type Quaternion, type Vector } from "@saddle/core/3d";
import { TIME_STEP } from "../../engines/engine.js";
import { X } from "../geometry.js";
import type { Engine } from "./engine.js";
import {
  byColumn,
  filterOf,
  middleOf,
  peerScene,
  type PeerBody,
  type PeerJoint,
  type PeerShape,
} from "./peer-scene.js";

/** N s/m or N m s/rad. So much that a motor is held back by its limit alone. */
const MOTOR_GAIN = 1e10;

const vector = ([x, y, z]: Vector): R.Vector => ({ x, y, z });
const quaternion = ([x, y, z, w]: Quaternion): R.Rotation => ({ x, y, z, w });
const point = ({ x, y, z }: R.Vector): Point => [x, y, z];
const floats = (rows: number[][]): Float32Array => new Float32Array(rows.flat());

function geometryOf(shape: PeerShape): R.ColliderDesc | null {
  switch (shape.type) {
    case "box":
      return R.ColliderDesc.cuboid(shape.width / 2, shape.height / 2, shape.depth / 2);
    case "sphere":
      return R.ColliderDesc.ball(shape.radius);
    case "capsule":
    case "cylinder":
      return R.ColliderDesc[shape.type](shape.halfLength, shape.radius);
    case "hull":
      return R.ColliderDesc.convexHull(floats(shape.vertices));
    case "mesh": {
      const indices = new Uint32Array(shape.triangles.flat());
      return R.ColliderDesc.trimesh(floats(shape.vertices), indices, R.TriMeshFlags.FIX_INTERNAL_EDGES);
    }
    case "heightfield": {
      const [rows, columns] = [shape.heights.length - 1, shape.heights[0].length - 1];
      const size = vector([columns * shape.cellSize, 1, rows * shape.cellSize]);
      const heights = floats(byColumn(shape.heights));
      return R.ColliderDesc.heightfield(rows, columns, heights, size, R.HeightFieldFlags.FIX_INTERNAL_EDGES);
    }
  }
}

function colliderOf(shape: PeerShape): R.ColliderDesc {
  const collider = geometryOf(shape);
  if (!collider) throw new Error(`Rapier refused a ${shape.type}.`);
  const [membership, mask] = filterOf(shape.group);
  // The product of two square roots is the geometric mean that the scene format asks for.
  return collider
    .setTranslation(...(shape.type === "heightfield" ? middleOf(shape.heights, shape.cellSize) : shape.center))
    .setRotation(quaternion(shape.rotation))
    .setDensity(shape.density)
    .setFriction(Math.sqrt(shape.friction))
    .setFrictionCombineRule(R.CoefficientCombineRule.Multiply)
    .setRestitution(shape.restitution)
    .setRestitutionCombineRule(R.CoefficientCombineRule.Max)
    .setCollisionGroups(((membership << 16) | mask) >>> 0);
}

function addBody(world: R.World, body: PeerBody, sleep: boolean): R.RigidBody {
  const created = world.createRigidBody(
    R.RigidBodyDesc[body.type === "static" ? "fixed" : "dynamic"]()
      .setTranslation(...body.position)
      .setRotation(quaternion(body.rotation))
      .setLinvel(...body.velocity)
      .setAngvel(vector(body.angularVelocity))
      .setCanSleep(sleep),
  );
  for (const shape of body.shapes) world.createCollider(colliderOf(shape), created);
  return created;
}

/** Its frames are set afterwards. */
function jointDataOf({ type, length, spring }: PeerJoint): R.JointData {
  const [zero, upright] = [vector(ORIGIN), quaternion(NO_ROTATION)];
  if (spring) return R.JointData.spring(length, spring.stiffness, spring.damping, zero, zero);
  if (type === "revolute" || type === "prismatic") return R.JointData[type](zero, zero, vector(X));
  return type === "ball" ? R.JointData.spherical(zero, zero) : R.JointData.fixed(zero, upright, zero, upright);
}

function addJoint(world: R.World, joint: PeerJoint, bodies: readonly R.RigidBody[]): void {
  const {
    ends: [a, b],
    limits,
    motor,
  } = joint;
  const created = world.createImpulseJoint(jointDataOf(joint), bodies[a.body], bodies[b.body], true);
  created.setLocalFrame1(vector(a.localAnchor), quaternion(a.localRotation));
  created.setLocalFrame2(vector(b.localAnchor), quaternion(b.localRotation));
  created.setContactsEnabled(false);
  if (!(created instanceof R.UnitImpulseJoint)) return;
  if (limits) created.setLimits(...limits);
  if (!motor) return;
  created.configureMotorModel(R.MotorModel.ForceBased);
  created.setMotorMaxForce(motor.most);
  created.configureMotorVelocity(motor.speed, MOTOR_GAIN);
}

export async function startRapier(): Promise<Engine> {
  await R.init();
  return (given, { sleep }) => {
    const scene = peerScene(given);
    const world = new R.World(vector(scene.gravity));
    world.timestep = TIME_STEP;
    const bodies = scene.bodies.map((body) => addBody(world, body, sleep));
    for (const joint of scene.joints) addJoint(world, joint, bodies);
    const ray = new R.Ray(vector(ORIGIN), vector(X));
    return {
      step: () => world.step(),
      castRay(origin, direction, maxDistance) {
        [ray.origin, ray.dir] = [vector(origin), vector(direction)];
        return world.castRay(ray, maxDistance, true)?.timeOfImpact;
      },
      state(index) {
        const body = bodies[index];
        const { x, y, z, w } = body.rotation();
        return {
          position: point(body.translation()),
          rotation: [x, y, z, w],
          velocity: point(body.linvel()),
          angularVelocity: point(body.angvel()),
        };
      },
      free: () => world.free(),
    };
  };
}
