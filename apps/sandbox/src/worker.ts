// Worlds are stepped here, off the page's thread, so that a slow solver slows the simulation and not the controls.
import { dimensionsOf } from "./dimension.js";
import { messageOf } from "./format.js";
import { loadEngine } from "./run/engines.js";
import type { StepReply, StepRequest } from "./run/protocol.js";
import { Runner } from "./run/runner.js";

let runner: Runner;

async function reply(request: StepRequest): Promise<StepReply> {
  try {
    if (request.scene) {
      await loadEngine(dimensionsOf(request.scene));
      runner = new Runner(request.scene);
    }
    return runner.run(request);
  } catch (error) {
    return { error: messageOf(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<StepRequest>) => {
  const result = await reply(data);
  postMessage(result, { transfer: "snapshot" in result ? [result.snapshot.buffer] : [] });
});
