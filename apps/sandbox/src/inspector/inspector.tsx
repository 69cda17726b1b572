import { Ellipsis, Plus, Trash2 } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isOffered } from "../commands/command.js";
import { EDIT, RESHAPE, selectionMenu } from "../commands/edit.js";
import { isAngular } from "../document/coordinates.js";
import { replaceShapes } from "../document/edits.js";
import { groupMadeOf } from "../document/groups.js";
import { describeBody, describeJoint } from "../document/references.js";
import { commit, scene, selection } from "../document/store.js";
import { setsOf } from "../lists.js";
import { CommandButton } from "../ui/buttons.js";
import { applicable } from "../ui/context-menu.js";
import { Row, Section, Select } from "../ui/controls.js";
import { Menu } from "../ui/menu.js";
import { FieldList } from "./field-list.js";
import { without, type Fields } from "./field.js";
import { SCENE_FIELDS } from "./fields.js";
import { GroupSection } from "./group-section.js";
import { MaterialRows } from "./material-rows.js";
import { fieldTables, fieldsOfJoint, fieldsOfShape, type FieldTables } from "./tables.js";

const tables = (): FieldTables => fieldTables.of(scene.value);

const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** The properties of the selection, or of the scene when nothing is selected. */
export function Inspector(): VNode {
  const { bodies, joints } = selection.value;
  if (bodies.length + joints.length === 0) {
    return (
      <>
        <Section title="Scene">
          <FieldList fields={SCENE_FIELDS} paths={[[]]} />
        </Section>
        <WorldSettings fields={tables().settings} />
      </>
    );
  }
  const group = groupMadeOf(scene.value, bodies);
  return (
    <>
      {group !== undefined && <GroupSection name={group} />}
      {bodies.length > 0 && <Bodies bodies={bodies} grouped={group !== undefined} />}
      {bodies.length === 1 && <Shapes key={bodies[0]} body={bodies[0]} />}
      {bodies.length > 1 && <SharedMaterial bodies={bodies} />}
      {joints.length > 0 && <Joints joints={joints} withActions={bodies.length === 0} />}
    </>
  );
}

export function WorldSettings({ fields }: { fields: Fields }): VNode {
  return (
    <Section title="World">
      <FieldList fields={tables().gravity} paths={[[]]} />
      <FieldList fields={fields} paths={[["settings"]]} />
    </Section>
  );
}

function Bodies({ bodies, grouped }: { bodies: readonly number[]; grouped: boolean }): VNode {
  const alone = bodies.length === 1;
  const actions = [
    ...[alone ? RESHAPE.vertices : RESHAPE.merge, EDIT.duplicate, EDIT.delete]
      .filter(isOffered)
      .map((command) => <CommandButton command={command} />),
    <Menu label="More actions" icon={Ellipsis} groups={applicable(selectionMenu())} />,
  ];
  return (
    <Section
      title={alone ? "Body" : `${bodies.length} bodies`}
      detail={alone ? describeBody(scene.value, bodies[0]) : undefined}
      actions={actions}
    >
      <FieldList
        fields={
          alone ? tables().body : without(tables().body, "name", ...(grouped ? ["position", "angle", "rotation"] : []))
        }
        paths={bodies.map((body) => ["bodies", body])}
      >
        <MaterialRows />
      </FieldList>
    </Section>
  );
}

function Shapes({ body }: { body: number }): VNode {
  const { shapes = [] } = scene.value.bodies[body];
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, shapes.length - 1);
  const shape = shapes.at(index);
  const additions = tables().newShapes.map((added) => ({
    label: capitalized(added.type),
    run: () => commit(replaceShapes(scene.value, body, [...shapes, added])) && choose(shapes.length),
  }));
  const removal = {
    label: "Remove this shape",
    icon: Trash2,
    run: () => commit(replaceShapes(scene.value, body, shapes.toSpliced(index, 1))),
  };
  const actions = [
    <Menu label="Add a shape" icon={Plus} groups={[additions]} />,
    shape && <CommandButton command={removal} />,
  ];
  return (
    <Section title="Shape" detail={shape?.type ?? "none"} actions={actions}>
      {shapes.length > 1 && (
        <Row label={`${shapes.length} shapes`}>
          <Select
            label="Shape to inspect"
            value={String(index)}
            options={shapes.map(({ name, type }, each) => [String(each), name || `${type} ${each}`])}
            onChange={(each) => choose(Number(each))}
          />
        </Row>
      )}
      {shape && <FieldList fields={fieldsOfShape(scene.value, shape)} paths={[["bodies", body, "shapes", index]]} />}
    </Section>
  );
}

function SharedMaterial({ bodies }: { bodies: readonly number[] }): VNode | null {
  const paths = bodies.flatMap((body) =>
    (scene.value.bodies[body].shapes ?? []).map((_, shape) => ["bodies", body, "shapes", shape]),
  );
  if (paths.length === 0) return null;
  return (
    <Section title={`${paths.length} shapes`}>
      <FieldList fields={without(tables().material, "name")} paths={paths} />
    </Section>
  );
}

/** A section for each type of joint in the selection. */
function Joints({ joints, withActions }: { joints: readonly number[]; withActions: boolean }): VNode {
  const all = scene.value.joints ?? [];
  const kindOf = (joint: number): string => `${all[joint].type} ${isAngular(all[joint], (other) => all[other])}`;
  const sections = setsOf(joints, kindOf).map((members) => {
    const [{ type }, whole] = [all[members[0]], fieldsOfJoint(scene.value, all[members[0]])];
    const alone = members.length === 1;
    const fields = alone ? whole : without(whole, "name", "bodyA", "bodyB", "anchor", "anchorA", "anchorB");
    return (
      <Section
        key={kindOf(members[0])}
        title={alone ? "Joint" : `${members.length} joints`}
        detail={alone ? describeJoint(scene.value, members[0]) : type}
        actions={withActions && <CommandButton command={EDIT.delete} />}
      >
        <FieldList fields={fields} paths={members.map((joint) => ["joints", joint])} />
      </Section>
    );
  });
  return <>{sections}</>;
}
