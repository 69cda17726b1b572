import { compileKernels } from "../../scripts/kernel-compiler.js";
import type { Dimension } from "../../scripts/kernel-sources.js";

/** The exports of a folder's index, which is compiled and not started. */
export async function compileFolder(folder: string, dimension: Dimension = "2d") {
  const binary = await compileKernels(`${folder}/index.ts`, dimension, ["--exportStart", "startUp"]);
  const unused = new Proxy({}, { get: () => () => {} });
  return (await WebAssembly.instantiate(binary, { env: unused, host: unused })).instance.exports;
}
