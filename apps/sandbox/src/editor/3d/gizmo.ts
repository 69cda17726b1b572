// three.js's TransformControls, on a stand-in for the selection. It is told of the pointer, and does not listen itself.
import { computed } from "@preact/signals";
import { minus, rotated, type Vector } from "@saddle/core/3d";
import { Object3D, Vector3, type Camera } from "three";
import { TransformControls } from "three/addons/controls/TransformControls.js";
import { AXES, byAxis } from "../../document/3d/geometry.js";
import { selection, spaceScene } from "../../document/store.js";
import { selectTool } from "../select-tool.js";
import type { Gesture } from "../tool.js";
import { activeTool } from "../tools.js";
import type { Aim } from "./aim.js";
import { hold, movedBy, scaledBy, sweptAngle, turnedBy, type Held, type Moved } from "./moving.js";
import { dragToChange } from "./selecting.js";
import { gizmoMode, jointEnd } from "./state.js";

/** Pixels. The handles of TransformControls are a share of the pane's height, and at size 1 they suit a pane this high. */
const USUAL_HEIGHT = 640;

/** What the gizmo has hold of. A mode that does not suit the selection gives way to moving. */
export const gizmoHold = computed(() => {
  if (activeTool.value !== selectTool) return undefined;
  return ([gizmoMode.value, "translate"] as const)
    .map((mode) => ({ mode, held: hold(spaceScene.value, selection.value, mode, jointEnd.value) }))
    .find(({ held }) => held);
});

export class Gizmo {
  private readonly controls: TransformControls;
  private readonly standIn = new Object3D();

  constructor(camera: Camera, parent: Object3D) {
    this.controls = new TransformControls(camera);
    // Turning freely, or about the line of sight, would leave a body square to nothing.
    Object.assign(this.controls, { space: "local", showE: false, showXYZE: false });
    parent.add(this.standIn, this.controls.getHelper());
  }

  /** Puts it on the selection, unless it is being dragged. It hides while the selection is dragged in another way. */
  update(paneHeight: number, isHidden: boolean): void {
    const { controls, standIn } = this;
    controls.size = USUAL_HEIGHT / paneHeight;
    if (controls.dragging) return;
    const { mode, held } = gizmoHold.value ?? {};
    if (!mode || !held || isHidden) return void controls.detach();
    standIn.position.fromArray(held.frame.position);
    standIn.quaternion.fromArray(held.frame.rotation);
    standIn.scale.setScalar(1);
    controls.attach(standIn).setMode(mode);
    controls.getHelper().updateMatrixWorld();
  }

  /** The name of the handle under the pointer, which lights up. */
  hover({ ray }: Aim): string | null {
    this.controls.getRaycaster().set(new Vector3().fromArray(ray.origin), new Vector3().fromArray(ray.direction));
    this.controls.pointerHover(null);
    return this.controls.axis;
  }

  /** Undefined if the press is not on a handle. */
  grab(start: Aim): Gesture<Aim> | undefined {
    const [held, { controls }] = [gizmoHold.value?.held, this];
    if (!held || !this.hover(start)) return undefined;
    controls.pointerDown(null);
    const follow = (aim: Aim): Moved => {
      this.hover(aim);
      controls.pointerMove(null);
      return this.read(held, start, aim);
    };
    return dragToChange(start, follow, () => controls.pointerUp(null));
  }

  /** The stand-in goes wherever the pointer takes it, and the snapping is ours. */
  private read(held: Held, start: Aim, aim: Aim): Moved {
    const { controls, standIn } = this;
    const handle = controls.axis ?? "";
    if (controls.mode === "scale") return scaledBy(held, standIn.scale.toArray(), aim);
    if (controls.mode === "translate") {
      const offset = minus(standIn.position.toArray(), held.frame.position);
      return movedBy(
        held,
        byAxis((axis) => (handle.includes("XYZ"[axis]) ? offset[axis] : 0)),
        aim,
      );
    }
    const axis: Vector = rotated(AXES["XYZ".indexOf(handle)], held.frame.rotation);
    // Its own angle grows with a straight drag, which suits only a ring that is seen edge on.
    const angle =
      sweptAngle(held.frame.position, axis, start, aim) ??
      (controls as unknown as { rotationAngle: number }).rotationAngle;
    standIn.quaternion.fromArray(held.frame.rotation);
    return turnedBy(held, axis, angle, aim);
  }
}
