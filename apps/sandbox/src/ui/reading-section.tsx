import { X } from "lucide";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SERIES_COLORS } from "../demo.js";
import type { AnyScene } from "../dimension.js";
import { describeBody, describeJoint } from "../document/references.js";
import { scene } from "../document/store.js";
import { formatNumber } from "../format.js";
import { inspect, inspected } from "../run/reading/inspected.js";
import { FORCE_COLORS } from "../run/reading/marks.js";
import { readingsOf, type Reading } from "../run/reading/readings.js";
import type { Subject } from "../run/reading/subject.js";
import { simulation } from "../run/sessions.js";
import type { Simulation } from "../run/simulation.js";
import { solvers } from "../run/solvers.js";
import { playing } from "../state.js";
import { CommandButton } from "./buttons.js";
import { Section } from "./controls.js";
import { useRefresh } from "./refresh.js";

const DIGITS = 4;
/** Any figure that is smaller than this, in its unit, is rounding noise. */
const NOISE = 1e-6;

const CLOSE = { label: "Close the reading", icon: X, run: () => inspect(undefined) };

function titleOf(shown: AnyScene, subject: Subject): string {
  if (subject.kind === "contact") return subject.bodies.map((body) => describeBody(shown, body)).join(" and ");
  return (subject.kind === "body" ? describeBody : describeJoint)(shown, subject.index);
}

/** A vector's parts are rounded at the same place, so that the lesser does not show noise. */
function textOf(value: Reading["value"] | undefined): string {
  if (value === undefined || typeof value === "string") return value ?? "";
  const parts = typeof value === "number" ? [value] : [...value];
  const size = Math.max(...parts.map(Math.abs));
  const place = Math.max(NOISE, 10 ** (Math.floor(Math.log10(size)) + 1 - DIGITS));
  return parts.map((part) => formatNumber(Math.round(part / place) * place + 0, DIGITS)).join(",\n");
}

export function ReadingSection(): VNode {
  const [running, subject] = [simulation.value, inspected.value];
  if (!running || !subject) {
    return <p class="note reading-hint">Click a body, a joint or a contact to read its state and forces.</p>;
  }
  return (
    <Section title="Reading" detail={titleOf(scene.value, subject)} actions={<CommandButton command={CLOSE} />}>
      <Readings running={running} subject={subject} />
    </Section>
  );
}

function Readings({ running, subject }: { running: Simulation; subject: Subject }): VNode {
  useRefresh();
  const table = useRef<HTMLTableElement>(null);
  useEffect(() => table.current?.closest("aside")?.scrollTo({ top: 0 }), [subject]);
  // While it plays, the figures change no faster than they can be read.
  const frame = playing.value ? running.frame.peek() : running.frame.value;
  const columns = running.shownLanes().map((lane) => readingsOf(lane, subject));
  const rows = new Map(columns.flat().map((reading) => [reading.label, reading]));
  return (
    <>
      <table ref={table} class="readings">
        {columns.length > 1 && (
          <tr>
            <td />
            {solvers.value.map(({ name }, pane) => (
              <th scope="col" style={{ color: SERIES_COLORS[pane] }}>
                {name}
              </th>
            ))}
          </tr>
        )}
        {[...rows.values()].map(({ label, unit, source }) => (
          <tr key={label}>
            <th scope="row">
              {label} {unit && <small>{unit}</small>}
              {source && <span class="swatch" style={{ background: FORCE_COLORS[source] }} />}
            </th>
            {columns.map((readings) => (
              <td>{textOf(readings.find((reading) => reading.label === label)?.value)}</td>
            ))}
          </tr>
        ))}
      </table>
      {(frame.step === 0 || frame.posed) && <p class="note">Contact and joint forces are known after the next step.</p>}
    </>
  );
}
