// The plot of residual by iteration, for the step that starts from the moment on show.
import type { Plot } from "../demo.js";
import { scene } from "../document/store.js";
import type { Simulation } from "../run/simulation.js";
import { solvers } from "../run/solvers.js";
import { playing } from "../state.js";
import type { CurveReply } from "./convergence-worker.js";
import type { CurveRequest, Curves } from "./curves.js";

/** Milliseconds that the curves of one step may take, while the scene plays and while it is paused. */
const [PLAYING_BUDGET, PAUSED_BUDGET] = [300, 5000];
/** While the scene plays, the worker rests for this many times as long as it worked, and for at least this many ms. */
const [REST_FACTOR, SHORTEST_REST] = [5, 1000];

/** Starting a worker takes a while, so one that is not at work is kept for the next run. */
let idleWorker: Worker | undefined;
let lastId = 0;

/** It works only when asked for its data, and so costs nothing while the plots are hidden. */
export class ConvergencePlot implements Plot {
  readonly title = "Convergence (m/s)";
  readonly xLabel = "Iterations";
  readonly logarithmic = true;
  readonly logarithmicX = true;
  private worker: Worker | undefined;
  private asked: { id: number; subject: readonly unknown[]; time: number; names: string[]; since: number } | undefined;
  private shown: { curves: Curves; time: number; names: string[] } | undefined;
  private error: string | undefined;
  /** When the next step may be studied during play. Infinity while the worker is busy. */
  private restsUntil = 0;

  constructor(private readonly simulation: Simulation) {}

  get series(): string[] {
    return this.shown?.names ?? solvers.peek().map(({ name }) => name);
  }

  get marks(): number[] | undefined {
    return this.shown?.curves.inUse;
  }

  get meaning(): string {
    if (this.error) return `It could not be measured: ${this.error}`;
    if (!this.shown) return "Solving this step with more and more iterations…";
    const { curves, time, names } = this.shown;
    const moment = `${time.toFixed(2)} s`;
    if (curves.residuals.flat().every((residual) => !residual)) return `The step at ${moment} leaves no error to plot.`;
    const remark =
      curves.state === "cut short"
        ? playing.peek()
          ? "Pause to see more."
          : "More would take too long."
        : names.includes("primal")
          ? "Flat: primal iterates to the end."
          : "Dots are the counts in use.";
    return `Residual at ${moment}. Lower is better. ${remark}`;
  }

  data(): ReturnType<Plot["data"]> {
    this.study();
    const curves = this.shown?.curves;
    return curves ? [curves.counts, ...curves.residuals] : [[], ...this.series.map(() => [])];
  }

  dispose(): void {
    if (this.restsUntil === Infinity || idleWorker) this.worker?.terminate();
    else idleWorker = this.worker;
    this.worker = undefined;
  }

  private study(): void {
    const [frame, chosen, { dimensions, gravity, settings }] = [
      this.simulation.frame.peek(),
      solvers.peek(),
      scene.peek(),
    ];
    const subject = [frame, JSON.stringify([chosen, gravity, settings]), playing.peek()];
    if (subject.every((part, index) => part === this.asked?.subject[index])) return;
    if (playing.peek() && performance.now() < this.restsUntil) return;
    if (chosen.length !== frame.lanes.length) return;

    const request: CurveRequest = {
      panes: frame.lanes.map(({ snapshot }, pane) => ({ snapshot, solver: chosen[pane] })),
      dimensions,
      gravity,
      settings,
      budget: playing.peek() ? PLAYING_BUDGET : PAUSED_BUDGET,
    };
    const id = ++lastId;
    this.asked = { id, subject, time: frame.time, names: chosen.map(({ name }) => name), since: performance.now() };
    this.restsUntil = Infinity;
    (this.worker ??= this.takeWorker()).postMessage({ id, request });
  }

  private takeWorker(): Worker {
    const worker = idleWorker ?? new Worker(new URL("convergence-worker.js", import.meta.url), { type: "module" });
    idleWorker = undefined;
    worker.onmessage = ({ data }: MessageEvent<CurveReply>) => this.receive(data);
    worker.onerror = ({ message }) => (this.error = message || "its worker could not be loaded");
    return worker;
  }

  private receive(reply: CurveReply): void {
    if (reply.id !== this.asked?.id) return;
    const { time, names, since } = this.asked;
    const isDone = "error" in reply || reply.curves.state !== "growing";
    const now = performance.now();
    if (isDone) this.restsUntil = now + Math.max(SHORTEST_REST, REST_FACTOR * (now - since));
    this.error = "error" in reply ? reply.error : undefined;
    if ("error" in reply) this.shown = undefined;
    // During play, a curve that grew anew every second would only flicker.
    else if (isDone || !playing.peek()) this.shown = { curves: reply.curves, time, names };
  }
}
