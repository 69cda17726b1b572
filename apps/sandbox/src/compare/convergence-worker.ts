// The convergence curves have a worker of their own, so that neither the run nor the page waits for them.
import { dimensionsOf } from "../dimension.js";
import { messageOf } from "../format.js";
import { loadEngine } from "../run/engines.js";
import { growCurves, type CurveRequest, type Curves } from "./curves.js";

export type CurveReply = { readonly id: number } & ({ readonly curves: Curves } | { readonly error: string });

let latest: number;

async function answer(id: number, request: CurveRequest): Promise<void> {
  const reply = (message: CurveReply): void => postMessage(message);
  try {
    await loadEngine(dimensionsOf(request));
    for (const curves of growCurves(request)) {
      reply({ id, curves });
      // Lets in a later request, which ends this one.
      await new Promise((resolve) => setTimeout(resolve));
      if (id !== latest) return;
    }
  } catch (error) {
    reply({ id, error: messageOf(error) });
  }
}

addEventListener("message", ({ data }: MessageEvent<{ id: number; request: CurveRequest }>) => {
  latest = data.id;
  void answer(data.id, data.request);
});
