// The classes and enums of a Tiled project. A map holds only the values that differ from a class's defaults.
import type { JsonValue } from "@saddle/core";
import { limitError, LIMITS } from "../limits.js";
import { warnOnce, type Report } from "../report.js";
import { isRecord } from "./document.js";
import type { TiledProperties } from "./model.js";

export interface Property {
  readonly name: string;
  readonly value: JsonValue;
  /** The name of its class or enum, if it has one. */
  readonly typeName?: string;
}

export interface CustomType {
  readonly members?: readonly Property[];
  /** Of an enum, unless its numbers are sets of bits. */
  readonly names?: readonly string[];
}

export class CustomTypes {
  readonly byName = new Map<string, CustomType>();
  private readonly report: Report;

  constructor(report: Report) {
    this.report = report;
  }

  /** What a part of this class has without saying so. Any text may be a class, so an unknown one is no fault. */
  defaultsOf(className: string, place: string): TiledProperties {
    return this.complete(className, {}, place, 0) as TiledProperties;
  }

  /** With the members that a class's value leaves out, and with an enum's number as its name. */
  valueOf({ typeName, value }: Property, place: string): JsonValue {
    if (typeName && this.byName.size > 0 && !this.byName.has(typeName)) {
      warnOnce(this.report, place, `the project has no class or enum ${JSON.stringify(typeName)}`);
    }
    return this.complete(typeName, value, place, 0);
  }

  private complete(typeName: string | undefined, value: JsonValue, place: string, depth: number): JsonValue {
    const { members, names } = (typeName && this.byName.get(typeName)) || {};
    if (names && typeof value === "number") return names[value] ?? value;
    if (!members || !isRecord(value)) return value;
    if (depth > LIMITS.nesting.max) throw limitError("nesting", `${place}, class ${JSON.stringify(typeName)}`);
    this.report.tally.add("members", members.length, place);
    const filled = overlay(
      Object.fromEntries(members.map(({ name, value }) => [name, value])),
      value,
    ) as TiledProperties;
    const completed = members.map(({ name, typeName }) => [
      name,
      this.complete(typeName, filled[name], place, depth + 1),
    ]);
    return { ...filled, ...Object.fromEntries(completed) };
  }
}

/** `over`, with whatever it leaves out, at any depth, from `under`. */
function overlay(under: unknown, over: unknown): unknown {
  if (!isRecord(under) || !isRecord(over)) return over;
  const entries = Object.entries(over).map(([name, value]) => [
    name,
    Object.hasOwn(under, name) ? overlay(under[name], value) : value,
  ]);
  return { ...under, ...Object.fromEntries(entries) };
}
