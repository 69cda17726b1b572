import { SaddleError, decodeText, describeValue, placeInText } from "@saddle/core/shared";
import { type ParseError, parse, printParseErrorCode, visit } from "jsonc-parser";
import { MAX_NESTING } from "../world/limits.js";

/** The scene's own levels, above a shape's or a joint's user data. */
const SCENE_NESTING = 8;

function malformed(text: string, offset: number, message: string, fileName: string): SaddleError {
  const { line, column } = placeInText(text, offset);
  return new SaddleError("malformed-file", `${message} at line ${line}, column ${column}`, fileName);
}

function checkNesting(text: string, fileName: string): void {
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > MAX_NESTING + SCENE_NESTING)
      throw malformed(text, offset, `is nested more than ${MAX_NESTING} levels deep`, fileName);
  };
  const leave = (): void => void depth--;
  visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });
}

/** JSON as people save it: in UTF-8 or UTF-16, perhaps with comments and trailing commas. */
export function parseJson(source: string | Uint8Array, fileName: string): unknown {
  const text = decodeText(source, fileName);
  try {
    return JSON.parse(text);
  } catch {
    // Only text that was edited by hand needs the slower parser, which also knows where an error is.
    if (text.trim() === "") throw new SaddleError("malformed-file", "is empty", fileName);
    checkNesting(text, fileName);
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    if (errors.length === 0) return value;
    const [{ error, offset, length }] = errors;
    const found = length > 0 ? `, found ${describeValue(text.slice(offset, offset + length))}` : "";
    const cause = printParseErrorCode(error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw malformed(text, offset, `is not valid JSON: ${cause}${found}`, fileName);
  }
}
