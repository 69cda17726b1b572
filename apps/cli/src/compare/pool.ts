import { Worker } from "node:worker_threads";
import { startProgress } from "../output/progress.js";
import type { Perform, TaskMessage, TaskRequest } from "./tasks.js";

/** The build puts the worker beside the bundled command. */
const WORKER_FILE = new URL("./compare.worker.js", import.meta.url);

/** MB. The lab's solvers make short-lived arrays by the million, and with Node's own size collect them too often. */
const NURSERY_SIZE = 96;

/** Lets `work` perform tasks in up to `size` threads, shows their progress, and ends the threads afterwards. */
export async function withPool<Result>(
  label: string,
  size: number,
  work: (perform: Perform) => Promise<Result>,
): Promise<Result> {
  const progress = startProgress(label);
  const workers = new Set<Worker>();
  const idle: Worker[] = [];
  const waiting: (() => void)[] = [];
  const shares: number[] = [];
  let running = 0;

  function setShare(task: number, share: number): void {
    shares[task] = share;
    progress.update(shares.reduce((sum, done) => sum + done) / shares.length);
  }

  async function inTurn(request: TaskRequest, task: number): Promise<unknown> {
    if (running < size) running++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    const worker =
      idle.pop() ?? new Worker(WORKER_FILE, { resourceLimits: { maxYoungGenerationSizeMb: NURSERY_SIZE } });
    workers.add(worker);
    try {
      // A thread whose task threw has ended, and is not used again.
      const result = await ask(worker, request, (share) => setShare(task, share));
      idle.push(worker);
      return result;
    } finally {
      setShare(task, 1);
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  }

  try {
    return await work(((name, input) => inTurn({ name, input }, shares.push(0) - 1)) as Perform);
  } finally {
    waiting.length = 0;
    progress.finish();
    await Promise.all([...workers].map((worker) => worker.terminate()));
  }
}

function ask(worker: Worker, request: TaskRequest, onProgress: (share: number) => void): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const listen = (message: TaskMessage): void => {
      if ("share" in message) return onProgress(message.share);
      worker.off("message", listen).off("error", reject);
      resolve(message.result);
    };
    worker.on("message", listen).once("error", reject).postMessage(request);
  });
}
