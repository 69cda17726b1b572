import type { ComponentChildren, VNode } from "preact";
import { describeBody, describeJoint } from "../document/references.js";
import { scene } from "../document/store.js";
import { Row, Select, TextInput, Toggle } from "../ui/controls.js";
import { inUnits, type Field, type Fields } from "./field.js";
import { fromText, toText } from "./notation.js";
import { PartsInput } from "./parts-input.js";
import { Property } from "./property.js";
import { valueAt, type Path } from "./values.js";

interface FieldListProps {
  fields: Fields;
  paths: readonly Path[];
  /** More rows, above those that are folded away. */
  children?: ComponentChildren;
}

/** The properties of the objects at some paths of the scene. It shows those of the first, and an edit goes to all. */
export function FieldList({ fields, paths, children }: FieldListProps): VNode {
  const entries = Object.entries(fields);
  // Keyed by the object too, so that refused text does not stay in the field when another is selected.
  const show = ([key, field]: [string, Field]): VNode => (
    <FieldRow key={[...paths[0], key].join()} field={field} paths={paths.map((path) => [...path, key])} />
  );
  const folded = entries.filter(([, field]) => field.rare);
  const setCount = folded.filter(([key]) => valueAt(scene.value, [...paths[0], key]) !== undefined).length;
  return (
    <>
      {entries.filter(([, field]) => !field.rare).map(show)}
      {children}
      {folded.length > 0 && (
        <details class="more">
          <summary>More{setCount > 0 && ` (${setCount} set)`}</summary>
          {folded.map(show)}
        </details>
      )}
    </>
  );
}

function FieldRow({ field, paths }: { field: Field; paths: readonly Path[] }): VNode {
  const property = new Property(inUnits(field, scene.value.settings?.unitsPerMeter), scene.value, paths);
  const members = paths.filter((path) => valueAt(scene.value, path) !== undefined);
  return (
    <>
      <Row label={field.label}>{controlOf(property)}</Row>
      {field.fields && property.value !== undefined && (
        <div class="nested">
          <FieldList fields={field.fields} paths={members} />
        </div>
      )}
    </>
  );
}

function controlOf(property: Property): VNode {
  const { field, value } = property;
  const { kind, label, fallback } = field;
  const set = (changed: unknown): void => property.update(() => (changed === fallback ? undefined : changed));
  switch (kind) {
    case "number":
    case "animated":
    case "text":
    case "json":
      return textBoxOf(property);
    case "vector":
    case "range":
      return <PartsInput property={property} />;
    case "toggle":
      return <Toggle label={label} on={Boolean(value ?? fallback)} onChange={set} />;
    case "group":
      return <Toggle label={label} on={value !== undefined} onChange={(on) => property.switchTo(on)} />;
    case "choice": {
      const mixed = property.differs((each) => each ?? fallback);
      const choices = [...new Set([...(mixed ? ["mixed"] : []), String(fallback), ...(field.choices ?? [])])];
      const options = choices.map((each) => [each, each] as const);
      return (
        <Select label={label} value={mixed ? "mixed" : String(value ?? fallback)} options={options} onChange={set} />
      );
    }
    case "body":
    case "joint": {
      const [items, describe] =
        kind === "body" ? [scene.value.bodies, describeBody] : [scene.value.joints ?? [], describeJoint];
      const options = items.map((_, index): [string, string] => [String(index), describe(scene.value, index)]);
      if (fallback) options.unshift(["", String(fallback)]);
      const choose = (index: string): void => set(index ? Number(index) : undefined);
      return <Select label={label} value={String(value ?? "")} options={options} onChange={choose} />;
    }
  }
}

function textBoxOf(property: Property): VNode {
  const { field, value } = property;
  const { label, unit, fallback } = field;
  const mixed = property.differs();
  const computed = property.computed();
  const words = typeof fallback === "number" ? toText(field, fallback) : String(fallback ?? "");
  return (
    <TextInput
      label={label}
      unit={unit}
      text={mixed ? "" : toText(field, value)}
      placeholder={mixed ? "mixed" : computed === undefined ? words : `${toText(field, computed, 4)} ${words}`}
      onCommit={(text) => property.update(() => fromText(field, text))}
    />
  );
}
