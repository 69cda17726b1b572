// One file of a map, in either format, and the checking of its parts against their schemas.
import { decodeText, describeValue, placeInText, SaddleError } from "@saddle/core";
import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import * as v from "valibot";
import { limitError, LIMITS } from "../limits.js";
import { isSlipFor, warn, type Report } from "../report.js";
import { readXmlDocument, xmlOffsets } from "./xml.js";

export interface Document {
  readonly file: string;
  readonly text: string;
  readonly root: unknown;
  readonly report: Report;
}

/** A part of a document that is yet to be checked. `path` leads to it, as in `layers[2].objects[0]`. */
export interface Node {
  readonly document: Document;
  readonly path: string;
  readonly value: unknown;
}

const joinPath = (path: string, key: string): string => (path && key ? `${path}.${key}` : path || key);
const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
export const isRecord = (value: unknown): value is Record<string, unknown> => isObject(value) && !Array.isArray(value);

export function child({ document, path }: Node, key: string, value: unknown): Node {
  return { document, path: joinPath(path, key), value };
}

export function children(node: Node, key: string, values: readonly unknown[] = []): Node[] {
  return values.map((value, index) => child(node, `${key}[${index}]`, value));
}

export function readDocument(source: string | Uint8Array, file: string, report: Report): Node {
  const text = decodeText(source, file);
  if (text.trim() === "") throw new SaddleError("malformed-file", "is empty", file);
  report.tally.add("characters", text.length, file);
  const root = text.trimStart().startsWith("<") ? readXmlDocument(text, file) : readJson(text, file);
  return { document: { file, text, root, report }, path: "", value: root };
}

/** What a file says it is. Projects and old worlds do not say, and are told by their keys. */
export function kindOf({ value }: Node): unknown {
  if (!isRecord(value)) return undefined;
  if (value.propertyTypes) return "project";
  return value.type ?? ((value.maps || value.patterns) && !value.layers ? "world" : undefined);
}

/** The root of a file that should be of this kind. */
export function asKind(root: Node, kind: "map" | "tileset" | "template" | "project"): Node {
  const { file } = root.document;
  if (!isRecord(root.value)) throw new SaddleError("malformed-file", `is not a Tiled ${kind}`, file);
  const found = kindOf(root) ?? kind;
  if (found === kind) return root;
  throw new SaddleError("unsupported", `expected a Tiled ${kind}, but it is a ${describeValue(found)}`, file);
}

function readJson(text: string, file: string): unknown {
  const errors: ParseError[] = [];
  let root: unknown;
  try {
    root = parse(text, errors, { allowTrailingComma: true });
  } catch {
    // The parser recurses, so its only failure is a full stack.
    throw limitError("nesting", file);
  }
  if (errors.length > 0) {
    const { line, column } = placeInText(text, errors[0].offset);
    const cause = printParseErrorCode(errors[0].error)
      .replace(/(?<=.)[A-Z]/g, " $&")
      .toLowerCase();
    throw new SaddleError("malformed-file", `malformed JSON: ${cause}`, `${file}, line ${line}, column ${column}`);
  }
  checkNesting(root, 1, file);
  return root;
}

function checkNesting(value: unknown, depth: number, file: string): void {
  if (!isObject(value)) return;
  if (depth > LIMITS.nesting.max) throw limitError("nesting", file);
  for (const item of Array.isArray(value) ? value : Object.values(value)) checkNesting(item, depth + 1, file);
}

/** A line in XML, and a path in JSON. Counting lines is slow, so this is for errors only. */
export function placeOf({ document, path, value }: Node, key: string): string {
  const offset = isObject(value) ? xmlOffsets.get(value) : undefined;
  const within =
    offset === undefined ? [joinPath(path, key)] : [`line ${placeInText(document.text, offset).line}`, key];
  return [document.file, ...within].filter(Boolean).join(", ");
}

/** The node's fields. Unknown keys are ignored, as Tiled asks of readers, but one that looks misspelt is reported. */
export function check<Entries extends v.ObjectEntries>(
  node: Node,
  schema: v.ObjectSchema<Entries, undefined>,
): v.InferOutput<typeof schema> {
  const given = isObject(node.value) ? Object.keys(node.value) : [];
  const absent = Object.keys(schema.entries).filter((key) => !given.includes(key));
  const slips = given
    .filter((key) => !Object.hasOwn(schema.entries, key))
    .flatMap((key) => absent.filter((intended) => isSlipFor(key, intended)).map((intended) => ({ key, intended })));

  const result = v.safeParse(schema, node.value, { abortEarly: true });
  if (result.success) {
    const { file, report } = node.document;
    for (const { key, intended } of slips)
      warn(report, file, `unknown key "${key}" is ignored. Did you mean "${intended}"?`);
    return result.output;
  }

  const [issue] = result.issues;
  const key = v.getDotPath(issue) ?? "";
  if (issue.input === undefined) {
    const slip = slips.find(({ intended }) => intended === key);
    const hint = slip ? `, but there is "${slip.key}". Did you mean "${key}"?` : "";
    throw new SaddleError("invalid-value", `is missing${hint}`, placeOf(node, key));
  }
  // The schemas of values say in their message what they take; valibot's own messages start with "Invalid".
  const expected = issue.message.startsWith("Invalid") ? issue.expected : issue.message;
  throw new SaddleError(
    "invalid-value",
    `expected ${expected}, but got ${describeValue(issue.input)}`,
    placeOf(node, key),
  );
}
