import { ClipboardPaste } from "lucide";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isOffered, type Command } from "../commands/command.js";
import { EDIT, selectionMenu } from "../commands/edit.js";
import { pasteAt } from "../editor/clipboard.js";
import { contextMenu } from "../editor/pointing.js";
import { hasSelection } from "../editor/selection-actions.js";
import { MenuList, showMenu } from "./menu.js";

/** The commands of a menu that apply now. */
export const applicable = (groups: readonly (readonly Command[])[]): Command[][] =>
  groups.map((group) => group.filter((command) => isOffered(command) && (command.enabled?.() ?? true)));

/** What can be done to the selection, or at the place that was clicked. */
export function ContextMenu(): VNode {
  const list = useRef<HTMLDivElement>(null);
  const place = contextMenu.value;
  useLayoutEffect(() => {
    if (place && list.current) showMenu(list.current, place.left, place.top);
  }, [place]);
  // Or it would open again on coming back to Build.
  useLayoutEffect(() => () => (contextMenu.value = undefined), []);
  const paste = { label: "Paste here", icon: ClipboardPaste, run: () => place && pasteAt(place.point) };
  const groups = hasSelection()
    ? selectionMenu()
    : [
        [paste, EDIT.all],
        [EDIT.undo, EDIT.redo],
      ];
  return <MenuList list={list} label="Context menu" groups={applicable(groups)} />;
}
