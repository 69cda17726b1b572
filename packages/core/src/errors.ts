/** What went wrong, for programs that treat some mistakes differently from others. */
export type SaddleErrorCode =
  /** An argument, or a field of a definition or file, has a value that cannot be used. */
  | "invalid-value"
  /** A text or binary file is not well formed. */
  | "malformed-file"
  /** The input is valid, but asks for something that Saddle does not do. */
  | "unsupported"
  /** An id names something that was removed, or never existed. */
  | "missing-entity"
  /** The call cannot be made now, such as a step inside a step. */
  | "invalid-state"
  /** A stated limit on size or count was passed. */
  | "limit-exceeded"
  /** A numerical method did not converge, or met a non-finite number. */
  | "numerical-failure";

/** The one error that Saddle throws on purpose. Its message names the cause and the place. */
export class SaddleError extends Error {
  override readonly name: string = "SaddleError";
  readonly code: SaddleErrorCode;
  /** The field or place at fault, such as `bodies[2].shapes[0].radius`, where there is one. */
  readonly path: string | undefined;

  constructor(code: SaddleErrorCode, message: string, path?: string) {
    super(path ? `${path}: ${message}` : message);
    this.code = code;
    this.path = path;
  }
}

const LONGEST_QUOTE = 60;

/** A value as it should appear in a message: short, and with NaN and Infinity spelt out. */
export function describeValue(value: unknown): string {
  const text = format(value, 2);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function format(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (!Array.isArray(value)) return "an object";
  if (depth === 0) return "[…]";
  const items = value.slice(0, LONGEST_QUOTE).map((item: unknown) => format(item, depth - 1));
  return `[${items.join(", ")}]`;
}

/** The error for a value that is not what `path` takes. */
export function invalidValue(path: string, expected: string, value: unknown): SaddleError {
  return new SaddleError("invalid-value", `expected ${expected}, but got ${describeValue(value)}`, path);
}
