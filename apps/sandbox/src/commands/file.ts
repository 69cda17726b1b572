import * as icons from "lucide";
import { exportCsv } from "../compare/csv.js";
import { commit, dimensions, scene, upward } from "../document/store.js";
import { chooseFiles, chooseFolder } from "../files/gathering.js";
import { newScene } from "../files/opening.js";
import { copyCode, copyLink, hasLink, saveFile } from "../files/saving.js";
import { dialog } from "../state.js";
import { hasScene, simulating, type Command } from "./command.js";

export const FILE = {
  gallery: { label: "Gallery", icon: icons.LayoutGrid, keys: ["O"], run: () => (dialog.value = "gallery") },
  new: { label: "New scene", icon: icons.FilePlus, keys: ["N"], run: () => newScene(2) },
  newInSpace: { label: "New 3D scene", icon: icons.Box, run: () => newScene(3) },
  open: { label: "Open…", icon: icons.FolderOpen, keys: ["Mod+O"], run: () => chooseFiles() },
  folder: { label: "Open a folder…", icon: icons.FolderTree, run: chooseFolder },
  save: { label: "Save to a file", icon: icons.Save, keys: ["Mod+S"], run: () => saveFile(), enabled: hasScene },
  link: { label: "Copy link", icon: icons.Link2, run: copyLink, enabled: hasLink },
  code: { label: "Copy as code", icon: icons.Code, run: copyCode, enabled: hasScene },
  csv: { label: "Export CSV", icon: icons.Download, run: exportCsv, enabled: simulating },
  turnOver: {
    get label() {
      return `Show with y ${upward.value > 0 ? "down" : "up"}`;
    },
    icon: icons.ArrowDownUp,
    run: () => commit(scene.value, { yDown: upward.value > 0 }),
    enabled: () => hasScene() && dimensions.value === 2,
  },
  shortcuts: {
    label: "Keyboard shortcuts",
    icon: icons.Keyboard,
    keys: ["?"],
    run: () => (dialog.value = "shortcuts"),
  },
} satisfies Record<string, Command>;
