import { Menu as MenuIcon } from "lucide";
import type { VNode } from "preact";
import { EDIT } from "../commands/edit.js";
import { FILE } from "../commands/file.js";
import { MODES } from "../commands/modes.js";
import { RUN } from "../commands/run.js";
import { scene } from "../document/store.js";
import { featuredIn } from "../files/galleries.js";
import { openComparison } from "../files/opening.js";
import { openedDemo } from "../run/sessions.js";
import { stageDimensions } from "../stage/framing.js";
import { mode } from "../state.js";
import { CommandButton } from "./buttons.js";
import { Menu } from "./menu.js";

const FILE_MENU = [
  [FILE.gallery, FILE.new, FILE.newInSpace, FILE.open, FILE.folder, FILE.save],
  [FILE.link, FILE.code, FILE.csv, RUN.keep],
  [FILE.turnOver, FILE.shortcuts],
];

export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M3 7c5 16 21 16 26 0" stroke="var(--first)" />
      <path d="M7 28c3-17 15-17 18 0" stroke="var(--second)" />
    </svg>
  );
}

export function TopBar(): VNode {
  const title = mode.value === "demo" ? openedDemo.value?.demo.title : scene.value.name;
  return (
    <header class="top-bar">
      <div class="start">
        <Logo />
        <Menu label="File" caption="File" icon={MenuIcon} groups={FILE_MENU} />
        <CommandButton command={FILE.gallery} labelled kind="gallery-button" />
        <h1>{title || "Untitled"}</h1>
      </div>
      <nav class="segments" aria-label="Mode">
        {Object.values(MODES).map((command) => (
          <CommandButton command={command} labelled />
        ))}
      </nav>
      <div class="end">
        <div class="featured">
          Primal against dual:
          {featuredIn(stageDimensions.value).map((entry) => (
            <button onClick={() => openComparison(entry)}>{entry.title}</button>
          ))}
        </div>
        <CommandButton command={EDIT.undo} />
        <CommandButton command={EDIT.redo} />
        <CommandButton command={FILE.shortcuts} kind="wide-only" />
      </div>
    </header>
  );
}
