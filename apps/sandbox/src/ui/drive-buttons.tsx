import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type IconNode } from "lucide";
import type { VNode } from "preact";
import { dimensions } from "../document/store.js";
import { KEY_PAIRS } from "../run/motors/keys.js";
import { drivingKeys, heldKeys, holdKey } from "../run/steering.js";
import { Icon } from "./buttons.js";

const ARROW_BUTTONS: Partial<Record<string, [label: string, icon: IconNode]>> = {
  ArrowLeft: ["Drive left", ArrowLeft],
  ArrowRight: ["Drive right", ArrowRight],
  ArrowDown: ["Slide back", ArrowDown],
  ArrowUp: ["Slide forward", ArrowUp],
};

const SPACE_LABELS: Partial<Record<string, string>> = { ArrowDown: "Drive back", ArrowUp: "Drive forward" };

/** The keys that drive this scene's motors, as buttons that can be held. */
export function DriveButtons(): VNode | null {
  const pairs = KEY_PAIRS.filter(([key]) => drivingKeys.value.has(key));
  if (pairs.length === 0) return null;
  return (
    <div class="drive-buttons card" title="Hold these, or the same keys, to drive the motors">
      <span>Drive</span>
      {pairs.map((pair) => (
        <div key={pair[0]}>
          {pair.map((key) => (
            <DriveButton name={key} />
          ))}
        </div>
      ))}
    </div>
  );
}

function DriveButton({ name }: { name: string }): VNode {
  const [label, icon] = ARROW_BUTTONS[name] ?? [`Drive with ${name}`];
  return (
    <button
      aria-label={(dimensions.value === 3 && SPACE_LABELS[name]) || label}
      class={heldKeys.value.has(name) ? "held" : undefined}
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        holdKey(name, true);
      }}
      onLostPointerCapture={() => holdKey(name, false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {icon ? <Icon icon={icon} /> : name}
    </button>
  );
}
