// Both builds of Rapier, at their default of 4 solver iterations, which are substeps. Before 0.21 a chain is a
// two-sided polyline, and a motor has no force limit, so it is a damper whose stall force is that limit.
import type * as Rapier from "@dimforge/rapier2d-compat";
import type { BodyDefinition, ShapeDefinition, Vector } from "@saddle/core";
import { distance, midpoint, ORIGIN, rotate, subtract } from "../geometry.js";
import { DEFAULTS, TIME_STEP, Unsupported, type Engine } from "./engine.js";
import { anchorOf, asPeerJoint, type Hinge, type PeerJoint, type Slide } from "./joints.js";

type Library = typeof Rapier;

/** N s/m or N m s/rad: enough to hold a motor at its speed until its limit is reached. */
const RIGID_DAMPING = 1e10;
const BODY_KINDS = { dynamic: "dynamic", static: "fixed", kinematic: "kinematicVelocityBased" } as const;

const xy = ([x, y]: Vector): Rapier.Vector => ({ x, y });
const flatten = (vertices: readonly Vector[]): Float32Array => new Float32Array(vertices.flatMap(([x, y]) => [x, y]));

/**
 * Each negative group is a member of its own 8 of the 16 filter bits and collides with the other 8, so that two shapes
 * miss each other only when their groups are the same.
 */
function groupFilters(): (group: number) => number {
  const filters = new Map<number, number>();
  let bits = 0;
  return (group) => {
    if (group >= 0) return 0xffffffff;
    const known = filters.get(group);
    if (known !== undefined) return known;
    do bits++;
    while (bits.toString(2).replaceAll("0", "").length !== 8);
    const filter = ((bits << 16) | (~bits & 0xffff)) >>> 0;
    filters.set(group, filter);
    return filter;
  };
}

function describeShape(
  { ColliderDesc, PolylineFlags }: Library,
  shape: ShapeDefinition,
): [Rapier.ColliderDesc, center?: Vector, angle?: number] {
  if (shape.type === "box") return [ColliderDesc.cuboid(shape.width / 2, shape.height / 2), shape.center, shape.angle];
  if (shape.type === "circle") return [ColliderDesc.ball(shape.radius), shape.center];
  if (shape.type === "capsule") {
    const { a, b, radius } = shape;
    return [
      ColliderDesc.capsule(distance(a, b) / 2, radius),
      midpoint(a, b),
      Math.atan2(b[1] - a[1], b[0] - a[0]) - Math.PI / 2,
    ];
  }
  // Rapier's polylines are solid on their left.
  if (shape.type === "chain" && !shape.loop)
    return [ColliderDesc.polyline(flatten(shape.vertices.toReversed()), null, PolylineFlags?.ORIENTED)];
  const hull = shape.type === "polygon" && ColliderDesc.convexHull(flatten(shape.vertices));
  if (!hull) throw new Unsupported(`The adapter for Rapier does not take this ${shape.type}.`);
  return [hull];
}

function describeJoint({ JointData }: Library, joint: PeerJoint, bodies: readonly BodyDefinition[]): Rapier.JointData {
  const [onA, onB] = (["A", "B"] as const).map((side) =>
    xy(subtract(anchorOf(joint, side), bodies[joint[`body${side}`]].position ?? ORIGIN)),
  );
  if (joint.type === "revolute") return JointData.revolute(onA, onB);
  if (joint.type === "prismatic") return JointData.prismatic(onA, onB, xy(joint.axis));
  const { stiffness, damping = 0 } = joint.spring;
  return JointData.spring(distance(joint.anchorA, joint.anchorB), stiffness, damping, onA, onB);
}

/** `limit` is a force or a torque. */
function setMotor(rapier: Library, handle: Rapier.UnitImpulseJoint, speed: number, limit: number): void {
  const hasLimit = typeof handle.setMotorMaxForce === "function";
  handle.configureMotorModel(rapier.MotorModel.ForceBased);
  if (hasLimit) handle.setMotorMaxForce(limit);
  handle.configureMotorVelocity(speed, hasLimit ? RIGID_DAMPING : limit / (Math.abs(speed) || 1));
}

function setDrives(rapier: Library, handle: Rapier.UnitImpulseJoint, joint: Hinge | Slide): void {
  if (joint.type === "revolute" && joint.limits) handle.setLimits(...joint.limits);
  const { motor } = joint;
  if (motor) setMotor(rapier, handle, motor.speed, "maxForce" in motor ? motor.maxForce : motor.maxTorque);
}

export async function startRapier(rapier: Library): Promise<Engine> {
  await rapier.init();
  return ({ gravity = DEFAULTS.gravity, bodies, joints = [] }, { sleep }) => {
    const world = new rapier.World(xy(gravity));
    world.timestep = TIME_STEP;
    const filterOf = groupFilters();
    const ray = new rapier.Ray(xy(ORIGIN), xy(ORIGIN));

    // Joints take no reference angle, so every body starts at angle 0 with its colliders turned instead.
    const startAngles = bodies.map(({ angle = 0 }) => angle);
    function addBody({
      type = "dynamic",
      position = ORIGIN,
      angle = 0,
      velocity = ORIGIN,
      ...body
    }: BodyDefinition): Rapier.RigidBody {
      const description = rapier.RigidBodyDesc[BODY_KINDS[type]]()
        .setTranslation(position[0], position[1])
        .setLinvel(velocity[0], velocity[1])
        .setAngvel(body.angularVelocity ?? 0)
        .setCcdEnabled(body.bullet ?? false)
        .setCanSleep(sleep);
      if (body.fixedRotation) description.lockRotations();
      const handle = world.createRigidBody(description);
      for (const shape of body.shapes ?? []) {
        const [collider, center = ORIGIN, turn = 0] = describeShape(rapier, shape);
        collider
          .setTranslation(...rotate(center, angle))
          .setRotation(turn + angle)
          .setDensity(shape.density ?? DEFAULTS.density)
          // The product of the roots is the scene format's geometric mean.
          .setFriction(Math.sqrt(shape.friction ?? DEFAULTS.friction))
          .setFrictionCombineRule(rapier.CoefficientCombineRule.Multiply)
          .setRestitution(shape.restitution ?? DEFAULTS.restitution)
          .setRestitutionCombineRule(rapier.CoefficientCombineRule.Max)
          .setCollisionGroups(filterOf(shape.group ?? 0));
        world.createCollider(collider, handle);
      }
      return handle;
    }

    const handles = bodies.map(addBody);
    for (const joint of joints.map(asPeerJoint)) {
      const data = describeJoint(rapier, joint, bodies);
      const handle = world.createImpulseJoint(data, handles[joint.bodyA], handles[joint.bodyB], true);
      handle.setContactsEnabled(false);
      if (joint.type !== "distance") setDrives(rapier, handle as Rapier.UnitImpulseJoint, joint);
    }

    return {
      step: () => world.step(),
      state(index) {
        const body = handles[index];
        const [position, velocity] = [body.translation(), body.linvel()];
        const angle = body.rotation() + startAngles[index];
        return {
          position: [position.x, position.y],
          angle,
          velocity: [velocity.x, velocity.y],
          angularVelocity: body.angvel(),
        };
      },
      replace(index, body) {
        world.removeRigidBody(handles[index]);
        handles[index] = addBody(body);
        startAngles[index] = body.angle ?? 0;
      },
      castRay(origin, direction, maxDistance) {
        ray.origin = xy(origin);
        ray.dir = xy(direction);
        return world.castRayAndGetNormal(ray, maxDistance, true)?.timeOfImpact;
      },
      rollBack() {
        // Restoring makes a new world. A game frees the old one; here the copy goes, so that the handles stay valid.
        const bytes = world.takeSnapshot();
        rapier.World.restoreSnapshot(bytes).free();
        return bytes.length;
      },
      free: () => world.free(),
    };
  };
}
