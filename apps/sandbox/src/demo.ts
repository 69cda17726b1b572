// What a demo or a file type has to provide to join the sandbox. The lists of them are in demos/index.ts.
import { decodeText } from "@saddle/core";
import type { Physics, Point, Scene } from "@saddle/engine";
import type { GalleryCategory, GalleryParameter, GalleryParameters } from "@saddle/gallery";
import type { AnyScene } from "./dimension.js";
import type { Bounds } from "./geometry.js";

/** A gallery entry with its own stepping, drawing, controls and plots. */
export interface Demo {
  /** What links call it: `#demo=NAME`. */
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly category: GalleryCategory | "numerics";
  /** Each gets a slider, and changing one starts the demo again. */
  readonly parameters?: Readonly<Record<string, GalleryParameter>>;
  /** Seconds to run before its thumbnail is drawn. Keep it quick. Default 0. */
  readonly thumbnailTime?: number;
  /** Called on opening, on reset and for the thumbnail. What it throws is shown as a message. */
  start(parameters: GalleryParameters): DemoRun;
  /** Of one that comes from a file: what Build and Compare show of it, and what that lacks. */
  readonly asScene?: { readonly scene: Scene; readonly warnings: readonly string[] };
  /** Set by the sandbox: the file that it comes from, followed by those that it needs. `id` names its autosave. */
  readonly source?: { readonly id: string; readonly files: readonly OpenedFile[] };
}

export interface DemoRun {
  /** The part of the world to frame, y up. The user can pan and zoom from there. */
  readonly view: Bounds;
  /** A world to draw beneath `draw`, with the overlays. Its bodies can be dragged. The demo steps it. */
  readonly physics?: Physics;
  readonly controls?: readonly Control[];
  readonly plots?: readonly Plot[];
  /** Advances by 1/60 s, on the page's thread: keep it to a few milliseconds. `steering` is the held arrow keys. */
  step(dt: number, steering: { readonly x: number; readonly y: number }): void;
  /** The context is in world coordinates, y up, and `pixel` is a screen pixel in those. `drawLabel` writes text. */
  draw?(context: CanvasRenderingContext2D, pixel: number): void;
  /** A press at a world point. Return a function to follow the drag; otherwise it pans the view. */
  press?(point: Point): ((point: Point) => void) | undefined;
  /** Figures for the panel, as label and text. */
  readouts?(): Readonly<Record<string, string>>;
}

interface Setting<Value> {
  readonly label: string;
  get(): Value;
  set(value: Value): void;
}

/** Acts on the running demo at once. */
export type Control =
  | (Setting<number> & {
      readonly type: "slider";
      readonly min: number;
      readonly max: number;
      readonly integer?: boolean;
    })
  | (Setting<string> & { readonly type: "choice"; readonly choices: readonly string[] })
  | (Setting<boolean> & { readonly type: "toggle" })
  | { readonly type: "button"; readonly label: string; press(): void };

export interface Plot {
  /** With its unit, such as "Energy (J)". */
  readonly title: string;
  /** A line or two under the title: what it shows, and which way is better. */
  readonly meaning?: string;
  /** Default "Time (s)". Plots with the same one share a cursor. */
  readonly xLabel?: string;
  readonly logarithmic?: boolean;
  readonly logarithmicX?: boolean;
  /** For each line, an x that gets a dot, and whose value the legend gives in place of the last. */
  readonly marks?: readonly number[];
  /** The lines' names. They take `SERIES_COLORS` in order. */
  readonly series: readonly string[];
  /** Rising x values, and then each line's y values; null leaves a gap. Asked several times a second. */
  data(): [number[], ...(number | null)[][]];
}

export const SERIES_COLORS = ["#f59e42", "#4f9cf0", "#6fcf97", "#e58aa8", "#9f93ea", "#5ed4cf", "#c5d86d", "#f2695c"];

/** Writes upright text of a fixed size at a world point, from a demo's `draw`. */
export function drawLabel(context: CanvasRenderingContext2D, text: string, at: Point, pixel: number): void {
  context.save();
  context.translate(at[0], at[1]);
  context.scale(pixel, -pixel);
  context.font = "12px Inter, system-ui, sans-serif";
  context.fillText(text, 0, 0);
  context.restore();
}

export interface OpenedFile {
  /** With its folders, where a folder was dropped. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A file's text, to tell its kind by. It is empty if the file is not text, which its reader would refuse. */
export function textOf({ bytes }: OpenedFile): string {
  try {
    return decodeText(bytes);
  } catch {
    return "";
  }
}

/** What a file type may ask for while it opens a file. */
export interface Opening {
  /** Gives another of the user's files, by its path from the folder of the one being opened. Throws if it cannot. */
  readFile(path: string): Uint8Array;
  /** Of all the files that the user gave, with their folders. */
  readonly fileNames: readonly string[];
  /** Shown once the file is open. */
  warn(warnings: readonly string[]): void;
}

/** Opens a kind of file, dropped on the page or chosen in the Open dialog. */
export interface FileType {
  /** In the list of what can be opened, such as "Tiled maps". */
  readonly title: string;
  /** What messages call one, such as "map". */
  readonly noun: string;
  /** Such as ".tmx". */
  readonly extensions: readonly string[];
  /** Those of the files that one may refer to, and which cannot be opened alone. */
  readonly partExtensions?: readonly string[];
  /** It is asked about every file of a folder, so it must not throw. */
  accepts(file: OpenedFile): boolean;
  /** The paths that a file includes, where those look like whole files of this type. */
  includes?(file: OpenedFile): string[];
  /** A scene goes to the editor, and a demo is started. Throw to refuse. */
  open(file: OpenedFile, opening: Opening): AnyScene | Demo;
}
