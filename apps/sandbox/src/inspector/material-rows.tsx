// The material and the colour of the selected bodies.
import { cssColor, paintOf } from "@saddle/render/shared";
import { X } from "lucide";
import type { VNode } from "preact";
import { annotated } from "../document/annotations.js";
import { MATERIALS, madeOf, materialOf, type Material } from "../document/materials.js";
import { measures } from "../document/measures.js";
import { scene, selection } from "../document/store.js";
import { changeSelected, selectedBodyList } from "../editor/selection-actions.js";
import { attempt } from "../notices.js";
import { CommandButton } from "../ui/buttons.js";
import { Row, Select } from "../ui/controls.js";

const PALETTE = { red: "#e2654f", yellow: "#f2c94c", green: "#6fcf97", blue: "#5fb0e6", white: "#e8edf5" };

interface MaterialSelectProps {
  label: string;
  /** Undefined where the values are not those of a material. */
  value: Material | undefined;
  onChange(material: Material): void;
}

export function MaterialSelect({ label, value, onChange }: MaterialSelectProps): VNode {
  const names = [...(value ? [] : ["custom"]), ...MATERIALS.map(({ name }) => name)];
  const choose = (chosen: string): void => MATERIALS.filter(({ name }) => name === chosen).forEach(onChange);
  return (
    <Select
      label={label}
      value={value?.name ?? "custom"}
      options={names.map((name) => [name, name])}
      onChange={choose}
    />
  );
}

function paint(color: string | undefined, kind?: string): void {
  attempt(() => changeSelected((body) => annotated(body, "color", color), kind));
}

export function MaterialRows(): VNode {
  const bodies = selectedBodyList();
  const unpaint = {
    label: "Use the default colour",
    icon: X,
    run: () => paint(undefined),
    enabled: () => bodies.some((body) => paintOf(body) !== undefined),
  };
  return (
    <>
      <Row label="Material">
        <MaterialSelect
          label="Material"
          value={materialOf(bodies)}
          onChange={(material) => changeSelected((body) => madeOf(body, material))}
        />
      </Row>
      <Row label="Colour">
        <div class="palette">
          {Object.entries(PALETTE).map(([name, color]) => (
            <button aria-label={`Paint it ${name}`} style={{ background: color }} onClick={() => paint(color)} />
          ))}
          <input
            type="color"
            aria-label="Colour"
            title="Any colour"
            value={cssColor(measures.of(scene.value).colorOf(bodies[0], selection.value.bodies[0]))}
            onInput={({ currentTarget }) => paint(currentTarget.value, "colour")}
          />
          <CommandButton command={unpaint} />
        </div>
      </Row>
    </>
  );
}
