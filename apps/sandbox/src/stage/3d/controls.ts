import { MOUSE, TOUCH } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { panTool, tool } from "../../editor/tools.js";
import { following, mode } from "../../state.js";
import { MAX_DISTANCE, MIN_DISTANCE, spaceViewpoint } from "./camera.js";

/** Moves the shared camera by one pane's mouse, wheel and fingers. */
export class CameraControls {
  private readonly controls: OrbitControls;
  private isFree = true;

  constructor(element: HTMLElement, canvas: HTMLCanvasElement) {
    const { camera, target } = spaceViewpoint.orbit;
    this.controls = new OrbitControls(camera, canvas);
    Object.assign(this.controls, { target, minDistance: MIN_DISTANCE, maxDistance: MAX_DISTANCE });
    // Making the controls has aimed the camera at the origin.
    this.controls.update();
    this.controls.addEventListener("change", () => spaceViewpoint.moved());
    element.addEventListener("wheel", () => this.configure(), { capture: true, passive: true });
    element.addEventListener("pointerdown", () => this.configure(), { capture: true });
    element.addEventListener("pointermove", (event) => this.stopFollowingIfPanned(event));
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (this.orbits = true));
  }

  /** Whether the left button and one finger are free to move the camera. */
  get orbits(): boolean {
    return this.isFree;
  }

  set orbits(isFree: boolean) {
    this.isFree = isFree;
    this.configure();
  }

  private configure(): void {
    const { controls, isFree } = this;
    const pans = mode.peek() === "build" && tool.peek() === panTool;
    const follows = following.peek() && mode.peek() !== "build";
    controls.enableRotate = isFree;
    controls.zoomToCursor = !follows;
    controls.mouseButtons = {
      LEFT: isFree ? MOUSE[pans ? "PAN" : "ROTATE"] : null,
      MIDDLE: MOUSE.ROTATE,
      RIGHT: MOUSE.PAN,
    };
    controls.touches = {
      ONE: isFree ? TOUCH[pans ? "PAN" : "ROTATE"] : null,
      TWO: TOUCH[follows ? "DOLLY_ROTATE" : "DOLLY_PAN"],
    };
  }

  /** The camera goes on following a body while it orbits and zooms. */
  private stopFollowingIfPanned({ buttons, shiftKey, ctrlKey, metaKey }: PointerEvent): void {
    if (buttons === 2 || (buttons === 1 && this.isFree && (shiftKey || ctrlKey || metaKey))) following.value = false;
  }
}
