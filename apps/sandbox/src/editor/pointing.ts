// Where the user is pointing, in the pane of either dimension.
import { signal } from "@preact/signals";
import type { Coordinates } from "./arranger.js";

/** Milliseconds for which a finger is held to ask for the menu. */
export const LONG_PRESS_TIME = 500;

/** The world point under the mouse, while it is over a pane. */
export const hovered = signal<Coordinates | undefined>(undefined);

/** Where the menu of the selection is open: in the window, and in the world if that was over a pane. */
export const contextMenu = signal<{ left: number; top: number; point?: Coordinates } | undefined>(undefined);
