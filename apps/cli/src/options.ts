// Parsers for the values of options, in the form that commander takes.
import { SaddleError } from "@saddle/core";
import { InvalidArgumentError, Option } from "commander";

/** `Number` alone would read an empty value as 0. */
export function finiteNumber(text: string): number {
  const value = text.trim() === "" ? NaN : Number(text);
  if (!Number.isFinite(value)) throw new InvalidArgumentError("Expected a number, such as 2.5 or 1e4.");
  return value;
}

export function nonNegativeNumber(text: string): number {
  const value = finiteNumber(text);
  if (value < 0) throw new InvalidArgumentError("Expected a number that is not negative.");
  return value;
}

export function positiveNumber(text: string): number {
  const value = finiteNumber(text);
  if (value <= 0) throw new InvalidArgumentError("Expected a number above 0.");
  return value;
}

/** A stiffness is a number above 0, or Infinity for a hard constraint. */
export function parseStiffness(text: string): number {
  if (/^\s*inf(inity)?\s*$/i.test(text)) return Infinity;
  if (Number(text) > 0) return positiveNumber(text);
  throw new InvalidArgumentError("Expected a number above 0, or Infinity.");
}

export function wholeNumber(min: number, max: number = Infinity): (text: string) => number {
  return (text) => {
    const value = finiteNumber(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${min}${max < Infinity ? ` to ${max}` : " up"}.`);
  };
}

/** `--param NAME=VALUE`, which gathers into an object. */
export function parameterOption(): Option {
  return new Option("--param <name=value>", "set a parameter of a gallery scene; repeatable").argParser(
    (text, earlier: Record<string, number> | undefined) => {
      const match = /^([^=]+)=(.*)$/.exec(text);
      if (!match) throw new InvalidArgumentError("Expected a name and a value, such as count=100.");
      return { ...earlier, [match[1]]: finiteNumber(match[2]) };
    },
  );
}

/** Throws if any of these flags was given, for a scene that is 3D. */
export function refuseIn3d(reason: string, valuesByFlag: Readonly<Record<string, unknown>>): void {
  const flag = Object.keys(valuesByFlag).find((name) => valuesByFlag[name] !== undefined);
  if (flag) throw new SaddleError("unsupported", `${reason}, and this is a 3D scene`, flag);
}
