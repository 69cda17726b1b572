import {
  Circle,
  CircleDot,
  Combine,
  Crosshair,
  Cylinder,
  Gem,
  Mountain,
  Pentagon,
  Pill,
  Slash,
  Square,
  Triangle,
  type IconNode,
} from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { VIEW } from "../commands/view.js";
import type { AnyScene } from "../dimension.js";
import { groupOf } from "../document/groups.js";
import { bodiesOf, describeBody, describeJoint } from "../document/references.js";
import { isDynamic } from "../document/riders.js";
import { toggled, type Selection } from "../document/selection.js";
import { scene, select, selection } from "../document/store.js";
import { contextMenu } from "../editor/pointing.js";
import { Icon } from "./buttons.js";

/** Pixels. Only the rows in view exist, so that a scene of any size scrolls. */
const ROW_HEIGHT = 26;
const ROWS_IN_VIEW = 8;

const SHAPE_ICONS = {
  box: Square,
  circle: Circle,
  capsule: Pill,
  polygon: Pentagon,
  segment: Slash,
  chain: Mountain,
  sphere: Circle,
  cylinder: Cylinder,
  hull: Gem,
  mesh: Triangle,
  heightfield: Mountain,
};

interface Item {
  kind: "bodies" | "joints";
  index: number;
  nested?: boolean;
}

/** Each body, followed by the joints that hold it; then the joints that couple other joints. */
function itemsOf({ bodies, joints = [] }: AnyScene): Item[] {
  const held = bodies.map((_, index): Item[] => [{ kind: "bodies", index }]);
  const loose: Item[] = [];
  joints.forEach((joint, index) => {
    const body = bodiesOf(joint).at(-1);
    (body === undefined ? loose : held[body]).push({ kind: "joints", index, nested: body !== undefined });
  });
  return [...held.flat(), ...loose];
}

function iconOf({ kind, index }: Item): IconNode {
  if (kind === "joints") return CircleDot;
  const { shapes = [] } = scene.value.bodies[index];
  return shapes.length > 1 ? Combine : shapes.length === 1 ? SHAPE_ICONS[shapes[0].type] : Crosshair;
}

export function SceneTree(): VNode {
  const { bodies, joints = [] } = scene.value;
  const items = useMemo(() => itemsOf(scene.value), [bodies, scene.value.joints]);
  const chosen = { bodies: new Set(selection.value.bodies), joints: new Set(selection.value.joints) };
  const list = useRef<HTMLDivElement>(null);
  /** The row that the arrow keys go on from. */
  const cursor = useRef(0);
  const [first, setFirst] = useState(0);

  useLayoutEffect(() => {
    if (!list.current) return;
    const [top, shown] = [list.current.scrollTop / ROW_HEIGHT, list.current.clientHeight / ROW_HEIGHT];
    const rows = items.flatMap(({ kind, index }, row) => (chosen[kind].has(index) ? [row] : []));
    const inView = rows.some((row) => row >= top && row + 1 <= top + shown);
    if (rows.length > 0 && !inView) list.current.scrollTop = (rows[0] - Math.floor(shown / 2)) * ROW_HEIGHT;
    setFirst(Math.floor(list.current.scrollTop / ROW_HEIGHT));
  }, [selection.value]);

  const selectionOf = ({ kind, index }: Item): Selection => ({ bodies: [], joints: [], [kind]: [index] });
  const isChosen = ({ kind, index }: Item): boolean => chosen[kind].has(index);

  function onKeyDown(event: KeyboardEvent): void {
    const isAtCursor = items[cursor.current] && isChosen(items[cursor.current]);
    const chosenAt = isAtCursor ? cursor.current : items.findIndex(isChosen);
    // With nothing selected, as after a deletion, it goes on from between the rows where it was.
    const at = chosenAt >= 0 ? chosenAt : cursor.current - (event.key === "ArrowDown" ? 1 : 0);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: items.length - 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const item = items[next] as Item | undefined;
    if (!item || !list.current) return;
    cursor.current = next;
    const { scrollTop, clientHeight } = list.current;
    list.current.scrollTop = Math.min(next * ROW_HEIGHT, Math.max(scrollTop, (next + 1) * ROW_HEIGHT - clientHeight));
    // With Shift the selection grows, or shrinks again on the way back.
    select(
      event.shiftKey ? toggled(selection.value, selectionOf(isChosen(item) ? items[at] : item)) : selectionOf(item),
    );
  }

  function openMenu(event: MouseEvent): void {
    event.preventDefault();
    const open = (): void => void (contextMenu.value = { left: event.clientX, top: event.clientY });
    // Where this event comes with the press, the release would close the menu again.
    if (event.buttons === 0) open();
    else addEventListener("pointerup", () => setTimeout(open), { once: true });
  }

  function row(item: Item, place: number): VNode {
    const { kind, index, nested } = item;
    const body = kind === "bodies" ? bodies[index] : undefined;
    const notes = body ? [groupOf(body), isDynamic(body) ? undefined : body.type].filter(Boolean) : [];
    return (
      <div
        key={`${kind} ${index}`}
        role="treeitem"
        aria-level={nested ? 2 : 1}
        aria-selected={isChosen(item)}
        style={{ top: `${(first + place) * ROW_HEIGHT}px` }}
        onClick={({ shiftKey, ctrlKey, metaKey }) => {
          cursor.current = first + place;
          select(shiftKey || ctrlKey || metaKey ? toggled(selection.value, selectionOf(item)) : selectionOf(item));
        }}
        onContextMenu={() => isChosen(item) || select(selectionOf(item))}
        onDblClick={VIEW.fit.run}
      >
        <Icon icon={iconOf(item)} />
        <span class="label">{(kind === "bodies" ? describeBody : describeJoint)(scene.value, index)}</span>
        {notes.length > 0 && <small>{notes.join(", ")}</small>}
      </div>
    );
  }

  const count = (amount: number, one: string, many: string): string =>
    `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;
  return (
    <section class="scene-tree" aria-label="Contents">
      <header>
        <h2>Contents</h2>
        <span class="detail">{`${count(bodies.length, "body", "bodies")}, ${count(joints.length, "joint", "joints")}`}</span>
      </header>
      <div
        role="tree"
        aria-label="Bodies and joints"
        aria-multiselectable
        tabindex={0}
        onKeyDown={onKeyDown}
        onContextMenu={openMenu}
        ref={list}
        onScroll={({ currentTarget }) => setFirst(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
      >
        <div style={{ height: `${items.length * ROW_HEIGHT}px` }}>
          {items.slice(first, first + ROWS_IN_VIEW + 1).map(row)}
        </div>
      </div>
    </section>
  );
}
