// The engine's reasons for refusing an edit, in the inspector's words.
import { SaddleError } from "@saddle/core";
import type { AnyScene } from "../dimension.js";
import { formatNumber } from "../format.js";
import type { Fields } from "../inspector/field.js";
import { SCENE_FIELDS } from "../inspector/fields.js";
import { fieldTables, fieldsOfShape } from "../inspector/tables.js";
import { describeBody, describeJoint } from "./references.js";

/** A bound beyond this, or nearer to 0 than its inverse, only keeps the arithmetic finite, and means nothing to a user. */
const EXTREME = 1e6;

const OUT_OF_RANGE = /^expected a (finite|whole) number from (\S+) to (\S+), but got (-?\d\S*)$/;

/** For an error about a place in the scene, one that names the body or joint and the field. Others stay as they are. */
export function explain(error: unknown, scene: AnyScene): unknown {
  if (!(error instanceof SaddleError) || !error.path) return error;
  const { owner, fields, keys } = locate(scene, error.path.match(/[^.[\]]+/g) ?? []);
  const place = [labelOf(fields, keys), owner && `“${owner}”`].filter(Boolean).join(" of ");
  return place ? new Error(`${place}: ${plainly(error.message.slice(error.path.length + 2))}`) : error;
}

function locate(scene: AnyScene, path: readonly string[]): { owner?: string; fields: Fields; keys: readonly string[] } {
  const tables = fieldTables.of(scene);
  const [list, index, ...keys] = path;
  if (list === "settings") return { fields: tables.settings, keys: path.slice(1) };
  const [body, joint] = [scene.bodies.at(Number(index)), scene.joints?.at(Number(index))];
  if (list === "joints" && index && joint)
    return { owner: describeJoint(scene, Number(index)), fields: tables.joints[joint.type] ?? {}, keys };
  if (list !== "bodies" || !index || !body) return { fields: { ...SCENE_FIELDS, ...tables.gravity }, keys: path };
  const owner = describeBody(scene, Number(index));
  const shape = keys[0] === "shapes" ? body.shapes?.[Number(keys[1])] : undefined;
  if (!shape) return { owner, fields: tables.body, keys };
  return { owner, fields: fieldsOfShape(scene, shape), keys: keys.slice(2) };
}

function labelOf(fields: Fields, [key, ...rest]: readonly string[]): string {
  if (!Object.hasOwn(fields, key)) return "";
  const { label, fields: members = {} } = fields[key];
  return `${label} ${labelOf(members, rest).toLowerCase()}`.trim();
}

/** Of a range, only the end that was passed, unless both ends are everyday numbers. */
function plainly(reason: string): string {
  const match = OUT_OF_RANGE.exec(reason);
  if (!match) return reason.replace("expected a value, but got undefined", "this cannot be left empty");
  const [low, high, value] = match.slice(2).map(Number);
  const number = match[1] === "whole" ? "a whole number" : "a number";
  return `expected ${number}${boundsOf(low, high, value)}, but got ${formatNumber(value)}`;
}

function boundsOf(low: number, high: number, value: number): string {
  if (value <= 0 && low > 0 && low <= 1 / EXTREME) return " above 0";
  if (high < EXTREME) return ` from ${formatNumber(low)} to ${formatNumber(high)}`;
  return value < low ? ` of at least ${formatNumber(low)}` : value > high ? ` of at most ${formatNumber(high)}` : "";
}
