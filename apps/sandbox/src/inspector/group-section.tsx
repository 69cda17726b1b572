import type { VNode } from "preact";
import { ARRANGE } from "../commands/edit.js";
import { freeGroupName, withGroup } from "../document/groups.js";
import { commit, planeScene, selection } from "../document/store.js";
import { rotation, transformWithLoads, translation, type Transform } from "../document/transform.js";
import { selectedBodyList } from "../editor/selection-actions.js";
import { DEGREES_PER_RADIAN, formatNumber } from "../format.js";
import { boundsOfBodies, centerOf, tidyPoint } from "../geometry.js";
import { CommandButton } from "../ui/buttons.js";
import { Row, Section, TextInput } from "../ui/controls.js";
import { parseNumber } from "./values.js";

const move = (transform: Transform): void =>
  void commit(transformWithLoads(planeScene.value, selection.value, transform));

/** The selected group as a whole. It has no angle of its own, so it can only be turned further. */
export function GroupSection({ name }: { name: string }): VNode {
  const middle = tidyPoint(centerOf(boundsOfBodies(selectedBodyList())));
  const rename = (typed: string): void =>
    void commit(
      withGroup(planeScene.value, selection.value.bodies, freeGroupName(planeScene.value, typed.trim() || "group")),
    );
  function place(axis: number, text: string): void {
    const shift = (parseNumber(text, "Middle") ?? middle[axis]) - middle[axis];
    move(translation(axis === 0 ? [shift, 0] : [0, shift]));
  }
  const turn = (text: string): void => move(rotation(middle, (parseNumber(text, "Turn by") ?? 0) / DEGREES_PER_RADIAN));
  return (
    <Section title="Group" detail={name} actions={<CommandButton command={ARRANGE.ungroup} />}>
      <Row label="Name">
        <TextInput label="Group name" text={name} onCommit={rename} />
      </Row>
      <Row label="Middle">
        {["x", "y"].map((letter, axis) => (
          <TextInput
            label={`Middle ${letter}`}
            text={formatNumber(middle[axis])}
            onCommit={(text) => place(axis, text)}
          />
        ))}
      </Row>
      <Row label="Turn by">
        <TextInput label="Turn by" unit="°" text="" placeholder="0" onCommit={turn} />
      </Row>
    </Section>
  );
}
