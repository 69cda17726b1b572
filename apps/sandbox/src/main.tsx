import { setAutoFreeze } from "immer";
import "pixi.js/unsafe-eval";
import { render } from "preact";
import { lendOverlays } from "./exhibits/showing.js";
import { followAddress } from "./files/address.js";
import { startAutosave } from "./files/autosave.js";
import { listenToKeyboard } from "./keyboard.js";
import { manageSessions } from "./run/sessions.js";
import { keepSetupWithScene } from "./run/setup.js";
import { startStage } from "./stage/stage.js";
import { App } from "./ui/app.js";

async function start(root: HTMLElement): Promise<void> {
  // Freezing a scene of thousands of bodies would cost more than the edit.
  setAutoFreeze(false);
  manageSessions();
  keepSetupWithScene();
  lendOverlays();
  startAutosave();
  listenToKeyboard();
  await followAddress();
  await startStage();
  root.replaceChildren();
  render(<App />, root);
}

void start(document.body);
