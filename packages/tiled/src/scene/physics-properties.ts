// Physics from custom properties. Names match whatever their case, spaces, hyphens and underscores, and values may be
// text, which is what Tiled makes a new property. A game may have its own "bullet" or "bodyType", so a value of another
// kind than ours is left to it. One that is of our kind, or nearly, and cannot be used is a mistake.
import {
  BODY_TYPES,
  describeValue,
  invalidValue,
  unknownName,
  type BodyProperties,
  type ShapeProperties,
} from "@saddle/core";
import { isRecord } from "../format/document.js";
import type { Part } from "../format/model.js";
import { asBoolean, asNumber } from "../format/schemas.js";
import { isSlipFor, warn, warnOnce, type Report } from "../report.js";
import type { Context } from "./context.js";

export interface Physical {
  solid?: boolean;
  /** Whether there is a class property for physics, whatever it holds. */
  hasClass: boolean;
  body: BodyProperties;
  shape: ShapeProperties;
}

interface ValueReader<Value = unknown> {
  readonly expected: string;
  /** Undefined for a value of another kind. */
  read(value: unknown, place: string): Value | undefined;
}

const flag: ValueReader<boolean> = {
  expected: "true or false",
  read(value) {
    const word = typeof value === "string" ? normalise(value) : value;
    const result = word === "yes" || word === "no" ? word === "yes" : asBoolean(value);
    return typeof result === "boolean" ? result : undefined;
  },
};

/** Such as "0,5" or "2 kg". */
const NEARLY_A_NUMBER = /^\s*[-+−]?[.,]?\d/;

function number(min: number = -Infinity, max: number = Infinity): ValueReader<number> {
  const expected = `a number${max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` of at least ${min}` : ""}`;
  return {
    expected,
    read(value, place) {
      const result = asNumber(value);
      if (typeof result === "number" && Number.isFinite(result) && result >= min && result <= max) return result;
      if (typeof result === "number" || (typeof result === "string" && NEARLY_A_NUMBER.test(result))) {
        throw invalidValue(place, expected, value);
      }
      return undefined;
    },
  };
}

const bodyType: ValueReader<string> = {
  expected: '"static", "kinematic" or "dynamic"',
  read(value, place) {
    if (typeof value !== "string") return undefined;
    // Box2D's own names for them are b2_dynamicBody, and DynamicBody in libGDX.
    const word = normalise(value).replace(/^b2|body$/g, "");
    if (BODY_TYPES.some((name) => isSlipFor(word, name))) throw unknownName("body type", value, BODY_TYPES, place);
    return BODY_TYPES.find((name) => name === word);
  },
};

const integer = number(-(2 ** 31), 2 ** 32 - 1);

/** Tiled's integers are signed, so -1 stands for all 32 bits. */
const bits: ValueReader<number> = {
  expected: "a number",
  read(value, place) {
    const result = integer.read(
      typeof value === "string" && /^0x[\da-f]+$/i.test(value) ? Number(value) : value,
      place,
    );
    return result === undefined ? undefined : result >>> 0;
  },
};

const normalise = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

type Field = [target: "solid" | "body" | "shape", key: string, reader: ValueReader];

const FIELDS = new Map<string, Field>(
  Object.entries<Field>({
    solid: ["solid", "solid", flag],
    collides: ["solid", "solid", flag],
    collidable: ["solid", "solid", flag],
    bodyType: ["body", "type", bodyType],
    bullet: ["body", "bullet", flag],
    fixedRotation: ["body", "fixedRotation", flag],
    gravityScale: ["body", "gravityScale", number()],
    linearDamping: ["body", "linearDamping", number(0)],
    angularDamping: ["body", "angularDamping", number(0)],
    mass: ["body", "mass", number(0)],
    density: ["shape", "density", number(0)],
    friction: ["shape", "friction", number(0)],
    staticFriction: ["shape", "staticFriction", number(0)],
    restitution: ["shape", "restitution", number(0)],
    rollingResistance: ["shape", "rollingResistance", number(0)],
    surfaceSpeed: ["shape", "surfaceSpeed", number()],
    oneWay: ["shape", "oneWay", flag],
    sensor: ["shape", "sensor", flag],
    isSensor: ["shape", "sensor", flag],
    collisionGroup: ["shape", "group", number()],
    collisionCategory: ["shape", "category", bits],
    collisionMask: ["shape", "mask", bits],
  }).map(([name, field]) => [normalise(name), field]),
);

/** Other words that games use. Where a part has both, the field's own name decides. */
const SYNONYMS: readonly [pattern: RegExp, field: string][] = [
  [/^(is|has|can)?(solid|collides?|collid[ae]ble|colliders?|collisions?)$/, "solid"],
  [/^(is)?oneway(platform)?$/, "oneway"],
  [/^isbullet$/, "bullet"],
];

/** The members of a class-typed property with one of these names count as properties themselves. */
const BUNDLES = new Set(["physics", "body", "rigidbody", "collider", "collision"]);

/** What the properties of these parts say, each part overriding those before it. */
export function readPhysical(parts: readonly Part[], context: Context): Physical {
  const { report } = context;
  const found: Record<Field[0], Record<string, unknown>> = { solid: {}, body: {}, shape: {} };
  let hasClass = false;
  for (const { properties, place } of parts) {
    const entries = Object.entries(properties).flatMap(([name, value]): [string, unknown][] => {
      if (!BUNDLES.has(normalise(name)) || !isRecord(value)) return [[name, value]];
      // A "body" may as well be that of a letter.
      hasClass ||= normalise(name) !== "body";
      warnOfDefaults(name, value, place, context);
      return Object.entries(value);
    });
    const isField = ([name]: [string, unknown]): number => Number(FIELDS.has(normalise(name)));
    for (const [name, given] of entries.sort((a, b) => isField(a) - isField(b))) {
      // A number there is the id of the object that is its collider, which may well be 1, or 0 for none.
      if (normalise(name) === "collider" && typeof given === "number") continue;
      const field = fieldOf(normalise(name));
      const value = field && readValue(field[2], name, given, place, report);
      if (!field) warnOfSlip(name, place, report);
      else if (value !== undefined) found[field[0]][field[1]] = value;
    }
  }
  // A new number in a class is 0, which for a mass can only mean that the density decides.
  if (found.body.mass === 0) delete found.body.mass;
  return { ...found.solid, hasClass, body: found.body, shape: found.shape };
}

function fieldOf(word: string): Field | undefined {
  return FIELDS.get(word) ?? FIELDS.get(SYNONYMS.find(([pattern]) => pattern.test(word))?.[1] ?? "");
}

function readValue<Value>(
  reader: ValueReader<Value>,
  name: string,
  given: unknown,
  place: string,
  report: Report,
): Value | undefined {
  const value = reader.read(given, `${place}, property "${name}"`);
  if (value === undefined) {
    warnOnce(
      report,
      place,
      `the property "${name}" has no effect on physics, since ${describeValue(given)} is not ${reader.expected}`,
    );
  }
  return value;
}

function warnOfDefaults(name: string, members: object, place: string, { options, report }: Context): void {
  if (options.project || Object.keys(members).some((member) => normalise(member) === "bodytype")) return;
  warn(report, place, `the defaults of its class property "${name}" are in Tiled's project file, which was not given`);
}

function warnOfSlip(name: string, place: string, report: Report): void {
  const word = normalise(name);
  // A game's own "bullets" is a word in its own right.
  if (FIELDS.has(word.replace(/s$/, ""))) return;
  const intended = [...FIELDS.keys()].find((known) => isSlipFor(word, known));
  if (intended) warn(report, place, `the property "${name}" has no effect on physics. Did you mean "${intended}"?`);
}

/** A number among the own properties of a map or a world. */
export function readMapNumber(map: Part, name: string, report: Report, min?: number): number | undefined {
  const entry = Object.entries(map.properties).find(([key]) => normalise(key) === normalise(name));
  return entry && readValue(number(min), ...entry, map.place, report);
}
