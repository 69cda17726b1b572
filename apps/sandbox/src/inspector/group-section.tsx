import type { VNode } from "preact";
import { ARRANGE } from "../commands/edit.js";
import { freeGroupName, withGroup } from "../document/groups.js";
import { commit, scene, selection } from "../document/store.js";
import { arrangers } from "../editor/arranger.js";
import { selectedBodyList } from "../editor/selection-actions.js";
import { DEGREES_PER_RADIAN, formatNumber } from "../format.js";
import { tidy } from "../geometry.js";
import { CommandButton } from "../ui/buttons.js";
import { Row, Section, TextInput } from "../ui/controls.js";
import { parseNumber } from "./values.js";

/** The selected group as a whole. It has no angle of its own, so it can only be turned further. */
export function GroupSection({ name }: { name: string }): VNode {
  const arranger = arrangers.of(scene.value);
  const middle = Array.from(arranger.middleOf(selectedBodyList()), tidy);
  const letters = ["x", "y", "z"].slice(0, middle.length);
  const rename = (typed: string): void =>
    void commit(withGroup(scene.value, selection.value.bodies, freeGroupName(scene.value, typed.trim() || "group")));
  function place(axis: number, text: string): void {
    const shift = (parseNumber(text, "Middle") ?? middle[axis]) - middle[axis];
    commit(
      arranger.moved(
        scene.value,
        selection.value,
        middle.map((_, each) => (each === axis ? shift : 0)),
      ),
    );
  }
  const turns = letters.length === 2 ? ["Turn by"] : letters.map((letter) => `Turn by ${letter}`);
  function turn(axis: number, text: string): void {
    const angle = (parseNumber(text, "Turn by") ?? 0) / DEGREES_PER_RADIAN;
    commit(arranger.turned(scene.value, selection.value, middle, angle, axis));
  }
  return (
    <Section title="Group" detail={name} actions={<CommandButton command={ARRANGE.ungroup} />}>
      <Row label="Name">
        <TextInput label="Group name" text={name} onCommit={rename} />
      </Row>
      <Row label="Middle">
        {letters.map((letter, axis) => (
          <TextInput
            label={`Middle ${letter}`}
            text={formatNumber(middle[axis])}
            onCommit={(text) => place(axis, text)}
          />
        ))}
      </Row>
      <Row label="Turn by">
        {turns.map((label, axis) => (
          <TextInput
            label={label}
            unit={axis === turns.length - 1 ? "°" : undefined}
            text=""
            placeholder="0"
            onCommit={(text) => turn(axis, text)}
          />
        ))}
      </Row>
    </Section>
  );
}
