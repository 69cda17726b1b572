// Jolt at its default settings, undamped and without worker threads. Where it falls short of the scene format:
// - a body has one material and one group, those of its first shape;
// - joined bodies collide unless they share a group, so the scenes give them one or keep them apart;
// - a height field is square;
// - its fixed memory holds only so many contacts, and it drops the rest.
import { lengthOf, rotated, type Point, type Rotation } from "@saddle/core/3d";
import type Jolt from "jolt-physics/wasm";
import { TIME_STEP } from "../../engines/engine.js";
import { X, Y } from "../geometry.js";
import type { Engine } from "./engine.js";
import { rayCasterOf } from "./jolt-rays.js";
import { peerScene, sharedShapes, type PeerBody, type PeerJoint, type PeerShape } from "./peer-scene.js";

const MAX_CONTACTS = 16_384;
const [STATIC_LAYER, MOVING_LAYER, LAYERS] = [0, 1, 2];

/** Jolt copies what it is given, so what is made only to be handed over is destroyed soon after. */
class Temporaries {
  private readonly objects: object[] = [];

  constructor(readonly J: typeof Jolt) {}

  keep<Made extends object>(object: Made): Made {
    this.objects.push(object);
    return object;
  }

  vector = (point: Point): Jolt.Vec3 => this.keep(new this.J.Vec3(...point));
  position = (point: Point): Jolt.RVec3 => this.keep(new this.J.RVec3(...point));
  rotation = (rotation: Rotation): Jolt.Quat => this.keep(new this.J.Quat(...rotation));

  destroy(): void {
    for (const object of this.objects.splice(0)) this.J.destroy(object);
  }
}

const pointOf = (vector: Jolt.Vec3 | Jolt.RVec3 | Jolt.Quat): Point => [vector.GetX(), vector.GetY(), vector.GetZ()];

function settingsOf(made: Temporaries, shape: PeerShape): Jolt.ShapeSettings {
  const { J } = made;
  const solid = (settings: Jolt.ConvexShapeSettings): Jolt.ShapeSettings =>
    Object.assign(settings, { mDensity: shape.density });
  switch (shape.type) {
    case "box":
      return solid(new J.BoxShapeSettings(made.vector([shape.width / 2, shape.height / 2, shape.depth / 2])));
    case "sphere":
      return solid(new J.SphereShapeSettings(shape.radius));
    case "capsule":
      return solid(new J.CapsuleShapeSettings(shape.halfLength, shape.radius));
    case "cylinder":
      return solid(new J.CylinderShapeSettings(shape.halfLength, shape.radius));
    case "hull": {
      const hull = new J.ConvexHullShapeSettings();
      for (const vertex of shape.vertices) hull.mPoints.push_back(made.vector(vertex));
      return solid(hull);
    }
    case "mesh": {
      const mesh = new J.MeshShapeSettings();
      for (const vertex of shape.vertices) mesh.mTriangleVertices.push_back(made.keep(new J.Float3(...vertex)));
      for (const corners of shape.triangles)
        mesh.mIndexedTriangles.push_back(made.keep(new J.IndexedTriangle(...corners, 0)));
      return mesh;
    }
    case "heightfield": {
      const field = new J.HeightFieldShapeSettings();
      for (const height of shape.heights.flat()) field.mHeightSamples.push_back(height);
      field.mSampleCount = shape.heights.length;
      field.mScale = made.vector([shape.cellSize, 1, shape.cellSize]);
      return field;
    }
  }
}

function compoundOf(made: Temporaries, shapes: readonly PeerShape[]): Jolt.ShapeSettings {
  const compound = new made.J.StaticCompoundShapeSettings();
  for (const shape of shapes)
    compound.AddShape(made.vector(shape.center), made.rotation(shape.rotation), settingsOf(made, shape), 0);
  return compound;
}

/** Of a place and a rotation from none, m and rad. It is only rounding. */
const UNMOVED = 1e-9;

function createShape(made: Temporaries, shapes: readonly PeerShape[]): Jolt.Shape {
  const [
    {
      center,
      rotation: [x, y, z],
    },
  ] = shapes;
  const isBare = shapes.length === 1 && lengthOf(center) + lengthOf([x, y, z]) < UNMOVED;
  const result = made.keep(isBare ? settingsOf(made, shapes[0]) : compoundOf(made, shapes)).Create();
  if (result.HasError()) throw new Error(`Jolt refused a shape: ${result.GetError().c_str()}`);
  const shape = result.Get();
  shape.AddRef();
  made.destroy();
  return shape;
}

function bodySettingsOf(made: Temporaries, body: PeerBody, shape: Jolt.Shape): Jolt.BodyCreationSettings {
  const { J } = made;
  const [motion, layer] =
    body.type === "static" ? [J.EMotionType_Static, STATIC_LAYER] : [J.EMotionType_Dynamic, MOVING_LAYER];
  const [position, rotation] = [made.position(body.position), made.rotation(body.rotation)];
  return Object.assign(made.keep(new J.BodyCreationSettings(shape, position, rotation, motion, layer)), {
    mLinearVelocity: made.vector(body.velocity),
    mAngularVelocity: made.vector(body.angularVelocity),
    mFriction: body.shapes[0].friction,
    mRestitution: body.shapes[0].restitution,
    mLinearDamping: 0,
    mAngularDamping: 0,
  });
}

function jointSettingsOf(made: Temporaries, joint: PeerJoint): Jolt.TwoBodyConstraintSettings {
  const { J } = made;
  const { type, worldRotation, limits, motor, spring } = joint;
  if (type === "ball") return new J.PointConstraintSettings();
  if (type === "weld") return new J.FixedConstraintSettings();
  if (type === "distance") {
    const settings = new J.DistanceConstraintSettings();
    const mMode = J.ESpringMode_StiffnessAndDamping;
    if (spring)
      Object.assign(settings.mLimitsSpringSettings, { mMode, mStiffness: spring.stiffness, mDamping: spring.damping });
    return settings;
  }
  const [along, across] = [X, Y].map((axis) => made.vector(rotated(axis, worldRotation)));
  const settings =
    type === "revolute"
      ? Object.assign(new J.HingeConstraintSettings(), { mHingeAxis1: along, mHingeAxis2: along })
      : Object.assign(new J.SliderConstraintSettings(), { mSliderAxis1: along, mSliderAxis2: along });
  settings.mNormalAxis1 = settings.mNormalAxis2 = across;
  if (limits) [settings.mLimitsMin, settings.mLimitsMax] = limits;
  if (motor) {
    const { mMotorSettings: bounds } = settings;
    bounds.mMinForceLimit = bounds.mMinTorqueLimit = -motor.most;
    bounds.mMaxForceLimit = bounds.mMaxTorqueLimit = motor.most;
  }
  return settings;
}

function createJoint(made: Temporaries, joint: PeerJoint, bodies: readonly Jolt.Body[]): Jolt.Constraint {
  const { J } = made;
  const {
    type,
    ends: [a, b],
    motor,
  } = joint;
  const anchors = { mPoint1: made.position(a.worldAnchor), mPoint2: made.position(b.worldAnchor) };
  const created = Object.assign(made.keep(jointSettingsOf(made, joint)), anchors).Create(
    bodies[a.body],
    bodies[b.body],
  );
  made.destroy();
  if (!motor) return created;
  const driven = J.castObject(created, type === "revolute" ? J.HingeConstraint : J.SliderConstraint);
  driven.SetMotorState(J.EMotorState_Velocity);
  if ("SetTargetVelocity" in driven) driven.SetTargetVelocity(motor.speed);
  else driven.SetTargetAngularVelocity(motor.speed);
  return created;
}

function createWorld(made: Temporaries, bodyCount: number): Jolt.JoltInterface {
  const { J } = made;
  const pairs = new J.ObjectLayerPairFilterTable(LAYERS);
  const layers = new J.BroadPhaseLayerInterfaceTable(LAYERS, LAYERS);
  for (const layer of [STATIC_LAYER, MOVING_LAYER]) {
    pairs.EnableCollision(layer, MOVING_LAYER);
    layers.MapObjectToBroadPhaseLayer(layer, made.keep(new J.BroadPhaseLayer(layer)));
  }
  const settings = Object.assign(made.keep(new J.JoltSettings()), {
    mMaxBodies: bodyCount,
    mMaxContactConstraints: MAX_CONTACTS,
    mMaxWorkerThreads: 0,
    mObjectLayerPairFilter: pairs,
    mBroadPhaseLayerInterface: layers,
    mObjectVsBroadPhaseLayerFilter: new J.ObjectVsBroadPhaseLayerFilterTable(layers, LAYERS, pairs, LAYERS),
  });
  return new J.JoltInterface(settings);
}

export function adaptJolt(J: typeof Jolt): Engine {
  const made = new Temporaries(J);
  // Bodies of one group and one subgroup never collide.
  const groups = new J.GroupFilterTable(1);
  groups.AddRef();

  function addBody(system: Jolt.PhysicsSystem, body: PeerBody, shape: Jolt.Shape): Jolt.Body {
    const settings = bodySettingsOf(made, body, shape);
    const [{ group }] = body.shapes;
    if (group < 0) settings.mCollisionGroup = made.keep(new J.CollisionGroup(groups, -group, 0));
    const created = system.GetBodyInterface().CreateBody(settings);
    const activation = body.type === "static" ? J.EActivation_DontActivate : J.EActivation_Activate;
    system.GetBodyInterface().AddBody(created.GetID(), activation);
    made.destroy();
    return created;
  }

  return (given, { sleep }) => {
    const scene = peerScene(given);
    const world = createWorld(made, scene.bodies.length);
    const system = world.GetPhysicsSystem();
    system.SetGravity(made.vector(scene.gravity));
    system.SetPhysicsSettings(Object.assign(system.GetPhysicsSettings(), { mAllowSleeping: sleep }));
    const shapes = sharedShapes(scene.bodies, (parts) => createShape(made, parts));
    const bodies = scene.bodies.map((body, i) => addBody(system, body, shapes[i]));
    for (const joint of scene.joints) system.AddConstraint(createJoint(made, joint, bodies));
    system.OptimizeBroadPhase();
    return {
      step: () => world.Step(TIME_STEP, 1),
      castRay: rayCasterOf(J, system),
      state(index) {
        const body = bodies[index];
        const rotation = body.GetRotation();
        return {
          rotation: [...pointOf(rotation), rotation.GetW()],
          position: pointOf(body.GetPosition()),
          velocity: pointOf(body.GetLinearVelocity()),
          angularVelocity: pointOf(body.GetAngularVelocity()),
        };
      },
      free() {
        J.destroy(world);
        for (const shape of new Set(shapes)) shape.Release();
      },
    };
  };
}
