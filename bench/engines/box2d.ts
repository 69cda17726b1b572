// Box2D v3 through box2d3-wasm: the SIMD build, at the 4 substeps that its manual recommends. Its rules for mixing
// friction and restitution are the scene format's.
import type { BodyDefinition, Point, ShapeDefinition, Spring, Vector } from "@saddle/core";
import instantiate from "box2d3-wasm";
import { add, distance, ORIGIN, subtract, toLocal } from "../geometry.js";
import { DEFAULTS, TIME_STEP, Unsupported, type Engine } from "./engine.js";
import { anchorOf, asPeerJoint, type PeerJoint } from "./joints.js";

type Box2d = Awaited<ReturnType<typeof instantiate>>;
type WorldId = ReturnType<Box2d["b2CreateWorld"]>;
type BodyId = ReturnType<Box2d["b2CreateBody"]>;
type JointBase = ReturnType<Box2d["b2DefaultRevoluteJointDef"]>["base"];

const SUBSTEPS = 4;

/** The bindings hand out objects on the WebAssembly heap, which must be deleted by hand. */
function using<Handle extends { delete(): void }, Result>(handle: Handle, use: (handle: Handle) => Result): Result {
  const result = use(handle);
  handle.delete();
  return result;
}

function setPoint<Target extends { x: number; y: number }>(target: Target, [x, y]: Vector): Target {
  target.x = x;
  target.y = y;
  return target;
}

/** b2MakeRot approximates the sine and cosine, which would misplace the bodies. */
function setAngle<Target extends { c: number; s: number }>(target: Target, angle: number): Target {
  target.c = Math.cos(angle);
  target.s = Math.sin(angle);
  return target;
}

function shapeMaker(b2: Box2d): (body: BodyId, shape: ShapeDefinition) => void {
  const { p: point, q: rotation } = new b2.b2Transform();
  const definition = b2.b2DefaultShapeDef();
  const { material, filter } = definition;

  function withPoints(vertices: readonly Vector[], use: (points: unknown[]) => void): void {
    const points = vertices.map(([x, y]) => new b2.b2Vec2(x, y));
    use(points);
    for (const each of points) each.delete();
  }

  function addChain(body: BodyId, vertices: readonly Vector[]): void {
    // Box2D winds the other way, and an open chain's two end points are ghosts.
    const path = vertices.toReversed();
    const beyond = (end: Vector, inner: Vector): Point => add(end, subtract(end, inner));
    const padded = [beyond(path[0], path[1]), ...path, beyond(vertices[0], vertices[1])];
    withPoints(padded, (points) =>
      using(b2.b2DefaultChainDef(), (chain) => {
        chain.SetPoints(points);
        // The binding's SetMaterials loses the friction, so each segment is given its material afterwards.
        const segments = b2.b2Chain_GetSegments(b2.b2CreateChain(body, chain), padded.length);
        for (const segment of segments) b2.b2Shape_SetSurfaceMaterial(segment, material);
      }),
    );
  }

  return (body, shape) => {
    definition.density = shape.density ?? DEFAULTS.density;
    material.friction = shape.friction ?? DEFAULTS.friction;
    material.restitution = shape.restitution ?? DEFAULTS.restitution;
    filter.groupIndex = shape.group ?? 0;
    const addPolygon = (polygon: ReturnType<Box2d["b2MakeBox"]>): unknown =>
      b2.b2CreatePolygonShape(body, definition, polygon);
    if (shape.type === "box") {
      const frame = [setPoint(point, shape.center ?? ORIGIN), setAngle(rotation, shape.angle ?? 0)] as const;
      using(b2.b2MakeOffsetBox(shape.width / 2, shape.height / 2, ...frame), addPolygon);
    } else if (shape.type === "polygon") {
      withPoints(shape.vertices, (points) =>
        using(b2.b2ComputeHull(points), (hull) => {
          if (hull.count < 3) throw new Unsupported("Box2D takes polygons of 3 to 8 well separated vertices.");
          using(b2.b2MakePolygon(hull, 0), addPolygon);
        }),
      );
    } else if (shape.type === "circle") {
      using(new b2.b2Circle(), (circle) => {
        circle.center = setPoint(point, shape.center ?? ORIGIN);
        circle.radius = shape.radius;
        b2.b2CreateCircleShape(body, definition, circle);
      });
    } else if (shape.type === "capsule") {
      using(new b2.b2Capsule(), (capsule) => {
        capsule.center1 = setPoint(point, shape.a);
        capsule.center2 = setPoint(point, shape.b);
        capsule.radius = shape.radius;
        b2.b2CreateCapsuleShape(body, definition, capsule);
      });
    } else if (shape.type === "chain" && !shape.loop) addChain(body, shape.vertices);
    else throw new Unsupported(`The adapter for Box2D does not take this ${shape.type}.`);
  };
}

function bodyMaker(b2: Box2d): (world: WorldId, body: BodyDefinition) => BodyId {
  const addShape = shapeMaker(b2);
  const definition = b2.b2DefaultBodyDef();
  const { position, rotation, motionLocks } = definition;
  const velocity = new b2.b2Vec2(0, 0);
  return (world, body) => {
    definition.type = b2.b2BodyType[`b2_${body.type ?? "dynamic"}Body`];
    setPoint(position, body.position ?? ORIGIN);
    setAngle(rotation, body.angle ?? 0);
    definition.angularVelocity = body.angularVelocity ?? 0;
    definition.isBullet = body.bullet ?? false;
    motionLocks.angularZ = body.fixedRotation ?? false;
    const id = b2.b2CreateBody(world, definition);
    for (const shape of body.shapes ?? []) addShape(id, shape);
    // Set last, when the centre of mass is known.
    if (body.velocity) b2.b2Body_SetLinearVelocity(id, setPoint(velocity, body.velocity));
    return id;
  };
}

/** Box2D gives a spring by its frequency. This is exact for anchors at the centres of mass. A mass of 0 is immovable. */
function asFrequency(
  { stiffness, damping = 0 }: Spring,
  massA: number,
  massB: number,
): { hertz: number; dampingRatio: number } {
  const mass = massA > 0 && massB > 0 ? (massA * massB) / (massA + massB) : massA + massB;
  const angularFrequency = Math.sqrt(stiffness / mass);
  return { hertz: angularFrequency / (2 * Math.PI), dampingRatio: damping / (2 * mass * angularFrequency) };
}

/** A scene's bodies, as it defines them and as Box2D knows them. */
interface LoadedBodies {
  bodies: readonly BodyDefinition[];
  ids: readonly BodyId[];
}

function jointMaker(b2: Box2d): (world: WorldId, joint: PeerJoint, loaded: LoadedBodies) => void {
  const frame = new b2.b2Transform();
  const { p: point, q: rotation } = frame;

  /** A slide runs along the x axis of its frames. */
  function attach(base: JointBase, joint: PeerJoint, { bodies, ids }: LoadedBodies, frameAngle: number = 0): void {
    for (const side of ["A", "B"] as const) {
      const index = joint[`body${side}`];
      setPoint(point, toLocal(bodies[index], anchorOf(joint, side)));
      setAngle(rotation, frameAngle - (bodies[index].angle ?? 0));
      base[`localFrame${side}`] = frame;
      base[`bodyId${side}`] = ids[index];
    }
  }

  return (world, joint, loaded) => {
    if (joint.type === "revolute") {
      using(b2.b2DefaultRevoluteJointDef(), (definition) => {
        const { limits, motor } = joint;
        attach(definition.base, joint, loaded);
        if (limits) Object.assign(definition, { enableLimit: true, lowerAngle: limits[0], upperAngle: limits[1] });
        if (motor)
          Object.assign(definition, { enableMotor: true, motorSpeed: motor.speed, maxMotorTorque: motor.maxTorque });
        b2.b2CreateRevoluteJoint(world, definition);
      });
    } else if (joint.type === "prismatic") {
      using(b2.b2DefaultPrismaticJointDef(), (definition) => {
        const { axis, motor } = joint;
        attach(definition.base, joint, loaded, Math.atan2(axis[1], axis[0]));
        if (motor)
          Object.assign(definition, { enableMotor: true, motorSpeed: motor.speed, maxMotorForce: motor.maxForce });
        b2.b2CreatePrismaticJoint(world, definition);
      });
    } else {
      using(b2.b2DefaultDistanceJointDef(), (definition) => {
        const { bodyA, bodyB, anchorA, anchorB, spring } = joint;
        attach(definition.base, joint, loaded);
        const [massA, massB] = [bodyA, bodyB].map((index) => b2.b2Body_GetMass(loaded.ids[index]));
        const frequency = asFrequency(spring, massA, massB);
        Object.assign(definition, { length: distance(anchorA, anchorB), enableSpring: true, ...frequency });
        b2.b2CreateDistanceJoint(world, definition);
      });
    }
  };
}

export async function startBox2d(threads: number): Promise<Engine> {
  const b2 = await instantiate({ pthreadCount: threads > 1 ? threads : 0 });
  const [addBody, addJoint] = [bodyMaker(b2), jointMaker(b2)];
  const [start, travel, anything] = [new b2.b2Vec2(0, 0), new b2.b2Vec2(0, 0), b2.b2DefaultQueryFilter()];

  return ({ gravity = DEFAULTS.gravity, bodies, joints = [] }, { sleep }) => {
    const tasks = threads > 1 ? new b2.TaskSystem(threads) : undefined;
    const world = using(b2.b2DefaultWorldDef(), (definition) => {
      setPoint(definition.gravity, gravity);
      definition.enableSleep = sleep;
      return tasks ? b2.b2CreateThreadedWorld(definition, tasks) : b2.b2CreateWorld(definition);
    });
    const ids = bodies.map((body) => addBody(world, body));
    for (const joint of joints) addJoint(world, asPeerJoint(joint), { bodies, ids });

    return {
      step() {
        b2.b2World_Step(world, TIME_STEP, SUBSTEPS);
        tasks?.ClearTasks();
      },
      state: (index) => ({
        position: using(b2.b2Body_GetPosition(ids[index]), ({ x, y }): Point => [x, y]),
        angle: using(b2.b2Body_GetRotation(ids[index]), ({ c, s }) => Math.atan2(s, c)),
        velocity: using(b2.b2Body_GetLinearVelocity(ids[index]), ({ x, y }): Point => [x, y]),
        angularVelocity: b2.b2Body_GetAngularVelocity(ids[index]),
      }),
      replace(index, body) {
        b2.b2DestroyBody(ids[index]);
        ids[index] = addBody(world, body);
      },
      castRay(origin, [x, y], maxDistance) {
        setPoint(travel, [x * maxDistance, y * maxDistance]);
        const result = b2.b2World_CastRayClosest(world, setPoint(start, origin), travel, anything);
        return using(result, () => (result.hit ? result.fraction * maxDistance : undefined));
      },
      free() {
        b2.b2DestroyWorld(world);
        tasks?.delete();
      },
    };
  };
}
