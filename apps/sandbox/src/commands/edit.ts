import * as icons from "lucide";
import { PerDimension } from "../dimension.js";
import { actAlike } from "../document/annotations.js";
import { everything } from "../document/edits.js";
import { groupMadeOf } from "../document/groups.js";
import { LEFT_TO_RIGHT, TOP_TO_BOTTOM } from "../document/mirror.js";
import { isDynamic } from "../document/riders.js";
import { future, past, redo, revision, scene, select, selection, undo } from "../document/store.js";
import { copySelection, cutSelection } from "../editor/clipboard.js";
import { finishGesture, hasDraft, undoGesture } from "../editor/gesture.js";
import { editsVertices } from "../editor/handles.js";
import { offer } from "../editor/results.js";
import { selectTool } from "../editor/select-tool.js";
import * as actions from "../editor/selection-actions.js";
import * as shaping from "../editor/shaping-actions.js";
import type { AnyTool } from "../editor/tool.js";
import { activeTool, tool } from "../editor/tools.js";
import { withValues } from "../inspector/values.js";
import { simulation } from "../run/sessions.js";
import { building, hasScene, selectedBodies, type Command } from "./command.js";

const anyBody = (): boolean => selectedBodies() > 0;
const severalBodies = (): boolean => selectedBodies() > 1;
const isOneGroup = (): boolean => groupMadeOf(scene.value, selection.value.bodies) !== undefined;

/** A corner of an outline, or a body that was moved while paused, or else the last change of the scene. */
function undoLatest(): void {
  if (undoGesture() || simulation.value?.playhead.unpose()) return;
  const { id, scene: before } = revision.value;
  undo();
  const partsChanged = scene.value.bodies !== before.bodies || !actAlike(scene.value.joints, before.joints);
  if (!building() && revision.value.id === id && partsChanged)
    offer("That undid a change to the scene's bodies or joints, so the run starts again.", {
      label: "Redo",
      run: redo,
    });
}

export function toolCommand(chosen: AnyTool): Command {
  return {
    label: chosen.label,
    icon: chosen.icon,
    keys: chosen.key ? [chosen.key] : [],
    run: () => (tool.value = chosen),
    // Its letter may drive a motor, or lie beside one that does, and leaving for Build would end the run.
    enabled: building,
    active: () => building() && activeTool.value === chosen,
  };
}

export const EDIT = {
  undo: {
    label: "Undo",
    icon: icons.Undo2,
    keys: ["Mod+Z"],
    run: undoLatest,
    enabled: () =>
      hasScene() && (hasDraft.value || past.value.length > 0 || simulation.value?.playhead.isNewlyPosed === true),
  },
  redo: {
    label: "Redo",
    icon: icons.Redo2,
    keys: ["Mod+Shift+Z", "Mod+Y"],
    run: redo,
    enabled: () => hasScene() && future.value.length > 0,
  },
  all: {
    label: "Select all",
    icon: icons.SquareDashed,
    keys: ["Mod+A"],
    run: () => select(everything(scene.value)),
    enabled: building,
  },
  connected: {
    label: "Select all that is joined",
    icon: icons.Network,
    run: actions.selectConnected,
    enabled: anyBody,
  },
  cut: { label: "Cut", icon: icons.Scissors, run: cutSelection, enabled: anyBody },
  copy: { label: "Copy", icon: icons.Clipboard, run: copySelection, enabled: anyBody },
  duplicate: {
    label: "Duplicate",
    icon: icons.Copy,
    keys: ["Mod+D"],
    run: actions.duplicateSelection,
    enabled: anyBody,
  },
  delete: {
    label: "Delete",
    icon: icons.Trash2,
    keys: ["Delete", "Backspace"],
    run: () => undoGesture() || actions.deleteSelection(),
    enabled: () => building() && (hasDraft.value || actions.hasSelection()),
  },
  finish: { label: "Finish the outline", only: 2, keys: ["Enter"], run: finishGesture, enabled: building },
} satisfies Record<string, Command>;

export const ARRANGE = {
  mirror: {
    label: "Mirror left to right",
    only: 2,
    icon: icons.FlipHorizontal2,
    keys: ["["],
    run: () => shaping.mirrorSelection(LEFT_TO_RIGHT),
    enabled: anyBody,
  },
  overturn: {
    label: "Mirror top to bottom",
    only: 2,
    icon: icons.FlipVertical2,
    run: () => shaping.mirrorSelection(TOP_TO_BOTTOM),
    enabled: anyBody,
  },
  image: {
    label: "Add a mirror image",
    only: 2,
    icon: icons.UnfoldHorizontal,
    keys: ["]"],
    run: shaping.addMirrorImage,
    enabled: anyBody,
  },
  group: {
    label: "Group",
    icon: icons.Group,
    keys: ["Mod+Shift+G"],
    run: actions.groupSelection,
    enabled: () => severalBodies() && !isOneGroup(),
  },
  ungroup: {
    label: "Ungroup",
    icon: icons.Ungroup,
    keys: ["Mod+Shift+G"],
    run: actions.ungroupSelection,
    enabled: () => anyBody() && actions.isGrouped(),
  },
} satisfies Record<string, Command>;

const setType = (type: "static" | undefined): void =>
  actions.changeSelected((body) => withValues(body, [[["type"], type]]));

export const RESHAPE = {
  vertices: {
    label: "Edit vertices",
    only: 2,
    icon: icons.Spline,
    keys: ["E"],
    run() {
      tool.value = selectTool;
      shaping.toggleVertexEditing();
    },
    enabled: () => selectedBodies() === 1,
    active: () => editsVertices.value,
  },
  merge: {
    label: "Merge into one body",
    icon: icons.Combine,
    keys: ["Mod+G"],
    run: actions.mergeSelection,
    enabled: severalBodies,
  },
  unite: {
    label: "Union of the outlines",
    only: 2,
    icon: icons.SquaresUnite,
    run: shaping.uniteSelection,
    enabled: () =>
      anyBody() && actions.selectedBodyList().flatMap(({ shapes = [] }): readonly unknown[] => shapes).length > 1,
  },
  subtract: {
    label: "Subtract",
    only: 2,
    icon: icons.SquaresSubtract,
    run: shaping.subtractSelection,
    enabled: anyBody,
  },
  fix: {
    label: "Make static",
    icon: icons.Anchor,
    run: () => setType("static"),
    enabled: () => anyBody() && actions.selectedBodyList().some(isDynamic),
  },
  free: {
    label: "Make dynamic",
    icon: icons.Feather,
    run: () => setType(undefined),
    enabled: () => anyBody() && !actions.selectedBodyList().every(isDynamic),
  },
} satisfies Record<string, Command>;

/** Commands whose code comes with a dimension's own. */
export interface OwnCommands {
  /** For the selection's menu. */
  readonly arranging: readonly Command[];
  /** For the keyboard. */
  readonly editing: readonly Command[];
  /** Those of either list that are buttons beside the hint, while they apply. */
  readonly atHand: readonly Command[];
}

export const ownCommands = new PerDimension<OwnCommands>({ arranging: [], editing: [], atHand: [] });

/** All that can be done to a selection, in the groups of a menu. */
export const selectionMenu = (): Command[][] => [
  [EDIT.connected, EDIT.cut, EDIT.copy, EDIT.duplicate, EDIT.delete],
  [...ownCommands.of(scene.value).arranging, ...Object.values(ARRANGE)],
  Object.values(RESHAPE),
];
