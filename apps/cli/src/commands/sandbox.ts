import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SaddleError } from "@saddle/core";
import type { Command } from "commander";
import { wholeNumber } from "../options.js";
import { formatScene } from "../output/scene-text.js";
import { addSourceOptions, readScene, type SourceOptions } from "../read-scene.js";
import { createFolderServer, listenOnLoopback } from "../server.js";

interface SandboxOptions extends SourceOptions {
  port?: number;
}

/** Browsers keep autosaves by address, so the same port is tried every time. */
const USUAL_PORT = 7233;
const OPENED_SCENE = "opened-scene.json";

export function addSandboxCommand(program: Command): void {
  const command = program
    .command("sandbox")
    .description("serve the sandbox on this machine and print its address")
    .argument("[file|name]", "anything that convert reads, to open in it")
    .option("--port <number>", `(default: ${USUAL_PORT}, or a free one if that is taken)`, wholeNumber(0, 65535));
  addSourceOptions(command).action(serveSandbox);
}

async function serveSandbox(source: string | undefined, options: SandboxOptions): Promise<void> {
  const extraFiles = new Map<string, string>();
  if (source !== undefined) extraFiles.set(`/${OPENED_SCENE}`, formatScene(readScene(source, options).scene));
  const folder = fileURLToPath(new URL("sandbox", import.meta.url));
  if (!existsSync(join(folder, "index.html"))) {
    throw new SaddleError("invalid-state", "the sandbox is not built; run `npm run build`", folder);
  }
  const ports = options.port === undefined ? [USUAL_PORT, 0] : [options.port];
  const address = await listenOnLoopback(createFolderServer(folder, extraFiles), ports);
  console.log(`The sandbox is at ${address}${source === undefined ? "" : `?open=${OPENED_SCENE}`}`);
  console.log("Press Ctrl+C to stop.");
}
