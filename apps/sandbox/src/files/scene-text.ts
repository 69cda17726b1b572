import { SaddleError } from "@saddle/core";
import { dimensionsOf, type AnyScene } from "../dimension.js";
import { formats } from "../document/format.js";

const ENTRIES = { 2: "saddle-physics", 3: "saddle-physics/3d" };
const POSE_COLUMNS = { 2: ["x", "y", "angle"], 3: ["x", "y", "z", "qx", "qy", "qz", "qw"] };

/** Of either dimension. `source` starts the message of any error. */
export function parseAnyScene(bytes: Uint8Array, source: string): AnyScene {
  try {
    return formats.in(2).parse(bytes, source);
  } catch (error) {
    // Each entry refuses the other's scenes, and names the right one.
    const isSpatial = error instanceof SaddleError && error.path === "dimensions" && error.message.includes(ENTRIES[3]);
    if (!isSpatial) throw error;
    return formats.in(3).parse(bytes, source);
  }
}

/** JSON with a line for each body and each joint, which reads and diffs better than a line for each number. */
export function sceneToJson({ bodies, joints, ...rest }: AnyScene): string {
  const list = (items: readonly unknown[]): string =>
    items.length === 0 ? "[]" : `[\n${items.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`;
  const plain = Object.entries({ version: 1, ...rest }).filter(([, value]) => value !== undefined);
  const lines = [
    ...plain.map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`),
    `"bodies": ${list(bodies)}`,
    ...(joints?.length ? [`"joints": ${list(joints)}`] : []),
  ];
  return `{\n  ${lines.join(",\n  ")}\n}\n`;
}

/** A program that runs the scene. The user's text appears only inside strings, also when pasted into a script tag. */
export function sceneToCode(scene: AnyScene): string {
  const literal = sceneToJson(scene)
    .trim()
    .replace(/[<\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)
    // In an object literal this key would set the prototype, unless it is computed.
    .replace(/(?<=[{,])"__proto__":/g, '["__proto__"]:');
  const dimensions = dimensionsOf(scene);
  const pose = POSE_COLUMNS[dimensions].map((column) => `Body.${column}[body]`).join(", ");
  return `import { getSettings, listBodies, loadScene, step } from "${ENTRIES[dimensions]}";

const physics = loadScene(${literal});

const { fixedStep } = getSettings(physics);
for (let count = 0; count < 300; count++) step(physics, fixedStep);

const { Body } = physics.components;
for (const body of listBodies(physics)) console.log(${pose});
`;
}
