import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { generateLayout } from "./kernel-layout.js";
import { type Dimension, KERNEL_FOLDERS, LAYOUTS } from "./kernel-sources.js";
import { compileForSpeed } from "./kernel-tuning.js";

const ENTRY = "packages/engine/kernels/index.ts";

/** Compiles the kernels, and writes the two generated modules. `keepNames` is for profilers. */
export async function buildKernels(dimension: Dimension, keepNames: boolean): Promise<void> {
  writeFileSync(LAYOUTS[dimension], generateLayout(ENTRY, KERNEL_FOLDERS, dimension));
  const binary = await compileForSpeed(ENTRY, dimension, keepNames);
  const fingerprint = createHash("sha256").update(binary).digest("hex").slice(0, 16);
  // Hexadecimal keeps each byte in step with the text, so gzip still finds the repeats, which base64 would hide. A
  // compressed binary would be smaller, but inflating it in JavaScript takes longer than all the rest of start-up.
  const source = `// Generated from the kernels by scripts/build-kernels.ts.
export const KERNELS_FINGERPRINT: string = "${fingerprint}";
export const KERNELS_HEX: string = "${Buffer.from(binary).toString("hex")}";
`;
  writeFileSync(`packages/engine/src/${dimension}/kernels.generated.ts`, source);
}
