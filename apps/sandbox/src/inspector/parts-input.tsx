// A vector, or a joint's limits, with a text box for each number. Editing or emptying one never changes another.
import { invalidValue } from "@saddle/core";
import type { VNode } from "preact";
import { OPEN_LIMIT } from "../document/coordinates.js";
import { tidy } from "../geometry.js";
import { TextInput } from "../ui/controls.js";
import type { Field } from "./field.js";
import { fromText, toText } from "./notation.js";
import type { Property } from "./property.js";
import { valueAt } from "./values.js";

/** What an empty part stands for. */
function defaultsOf({ kind, fallback, parts = [] }: Field, computed: unknown): number[] {
  if (kind === "range") return [-OPEN_LIMIT, OPEN_LIMIT];
  const known = computed ?? fallback;
  return Array.isArray(known) ? known.map(tidy) : parts.map(() => 0);
}

/** The whole with one part as typed. One that can be left out is, once all its parts are at their defaults. */
function withPart(field: Field, old: unknown, defaults: number[], place: number, text: string): number[] | undefined {
  const typed = fromText(field, text) as number | undefined;
  const whole = ((old as number[] | undefined) ?? defaults).with(place, typed ?? defaults[place]);
  // The engine would say so too, but in radians.
  if (field.kind === "range" && whole[0] > whole[1])
    throw invalidValue(
      field.label,
      "the low end first",
      whole.map((end) => Number(toText(field, end))),
    );
  const isDefault = typed === undefined && whole.every((part, axis) => part === defaults[axis]);
  return isDefault && !Array.isArray(field.fallback) ? undefined : whole;
}

export function PartsInput({ property }: { property: Property }): VNode {
  const { field, value } = property;
  const computed = property.computed();
  const boxes = (field.parts ?? []).map((name, place, { length }) => {
    const part = (whole: unknown): unknown => valueAt(whole, [place]);
    const mixed = property.differs(part);
    const isKnown = Array.isArray(computed ?? field.fallback);
    const placeholder = isKnown ? toText(field, defaultsOf(field, computed)[place], 4) : String(field.fallback);
    return (
      <TextInput
        label={`${field.label} ${name}`}
        unit={place === length - 1 ? field.unit : undefined}
        text={mixed ? "" : toText(field, part(value))}
        placeholder={mixed ? "mixed" : placeholder}
        onCommit={(text) => property.update((old, own) => withPart(field, old, defaultsOf(field, own()), place, text))}
      />
    );
  });
  return <>{boxes}</>;
}
