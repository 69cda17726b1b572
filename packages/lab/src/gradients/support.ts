// What a rollout takes. The lists name what is known to work, so a key added to scenes later is refused and never ignored.
import { SaddleError, type JointDefinition, type Scene } from "@saddle/core";

/** Each step solves a dense system with three unknowns a body, which beyond this takes seconds. */
const MAX_DYNAMIC_BODIES = 200;

const keys = (...lines: string[]): string[] => ["name", "userData", ...lines.flatMap((line) => line.split(" "))];

const SCENE_KEYS = keys("$schema version description gravity time settings bodies joints");
const BODY_KEYS = keys(
  "type position angle velocity angularVelocity shapes mass inertia centerOfMass",
  "fixedRotation gravityScale bullet canSleep solver",
);
const SHAPE_KEYS = keys(
  "type width height center angle radius a b vertices density friction sensor group category mask",
);
const JOINT_KEYS = keys(
  "type bodyA bodyB collideConnected loose length",
  "anchor anchorA anchorB axis localAnchorA localAnchorB localAxis referenceAngle",
  "limits motor servo spring friction armature",
  "groundAnchorA groundAnchorB ratio jointA jointB terms",
  // A motor joint's `maxForce` is left out, for it bounds two rows together.
  "offset velocity angle angularVelocity maxTorque",
);

export function unsupported(what: string, path: string): SaddleError {
  return new SaddleError("unsupported", `a differentiable rollout does not support ${what}`, path);
}

/** Takes a scene that the engine has checked. */
export function refuseUnsupported(scene: Scene): void {
  refuseOthers(scene, SCENE_KEYS, "");
  if (scene.bodies.filter(({ type = "dynamic" }) => type === "dynamic").length > MAX_DYNAMIC_BODIES) {
    throw new SaddleError("limit-exceeded", `a rollout takes ${MAX_DYNAMIC_BODIES} dynamic bodies at most`, "bodies");
  }
  scene.bodies.forEach((body, i) => {
    refuseOthers(body, BODY_KEYS, `bodies[${i}].`);
    // Nothing of a sensor matters but a fluid in it.
    body.shapes?.forEach((shape, j) =>
      refuseOthers(shape.sensor ? { fluid: shape.fluid } : shape, SHAPE_KEYS, `bodies[${i}].shapes[${j}].`),
    );
  });
  scene.joints?.forEach((joint, i) => refuseJoint(joint, `joints[${i}]`));
}

function refuseJoint(joint: JointDefinition, path: string): void {
  if (joint.type === "mouse") throw unsupported("mouse joints; use a distance joint with a spring", path);
  if (joint.type === "motor" && joint.spring) throw unsupported('"spring" on a motor joint', `${path}.spring`);
  // A joint's bounds are infinite by default, so even 0 asks for something.
  refuseOthers(joint, JOINT_KEYS, `${path}.`, (_, value) => value === undefined);
}

function isSwitchedOff(key: string, value: unknown): boolean {
  return key === "enabled" ? value !== false : !value || (Array.isArray(value) && value.length === 0);
}

function refuseOthers(
  definition: object,
  supported: readonly string[],
  prefix: string,
  isIdle: typeof isSwitchedOff = isSwitchedOff,
): void {
  for (const [key, value] of Object.entries(definition)) {
    if (!isIdle(key, value) && !supported.includes(key)) throw unsupported(`"${key}"`, prefix + key);
  }
}
