import { loadProbes } from "../../../test/support/kernels.js";

/** A new instance of kernels/index.ts. */
export const createProbes = await loadProbes(new URL("kernels/index.ts", import.meta.url));
