// The shape of the import graph. Which package may import which is in eslint.config.js.

/** The packages that have a part for each dimension. */
const SPLIT = "^packages/(core|collision|solvers|engine)";

/** As in the build of the kernels, ./block is block.2d.ts and a folder is its index.2d.ts, where there are such. */
export const optionsFor = (dimension, other) => ({
  tsConfig: { fileName: "tsconfig.json" },
  tsPreCompilationDeps: true,
  exclude: ["node_modules", "/test/", `/kernels/.*(\\b${other}/|\\.${other}\\.ts$)`],
  enhancedResolveOptions: { extensions: [`.${dimension}.ts`, ".ts", ".tsx"], exportsFields: ["exports"] },
});

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    {
      name: "no-cycles",
      comment: "Imports of types count too. Put what both files need in a third, below them.",
      severity: "error",
      from: {},
      to: { circular: true },
    },
    {
      name: "shared-code-has-no-dimension",
      comment: "Outside a 2d folder, reach the plane through a world's Space, and a package through its shared.ts.",
      severity: "error",
      from: { path: [`${SPLIT}/src/`, "^packages/numerics/src/"], pathNot: ["/[23]d/", `${SPLIT}/src/index\\.ts$`] },
      to: { path: ["/src/[23]d/", `${SPLIT}/src/index\\.ts$`] },
    },
    {
      name: "the-plane-has-nothing-of-space",
      severity: "error",
      from: { path: [`${SPLIT}/src/2d/`, `${SPLIT}/src/index\\.ts$`] },
      to: { path: "/src/3d/" },
    },
    {
      name: "space-has-nothing-of-the-plane",
      comment: "Enter a package through its 3d/index.ts or its shared.ts.",
      severity: "error",
      from: { path: `${SPLIT}/src/3d/` },
      to: { path: ["/src/2d/", `${SPLIT}/src/index\\.ts$`] },
    },
    {
      name: "shared-code-has-no-layout",
      comment: "Records differ between dimensions. Use AnyKernels, and the flags that core's shared.ts passes on.",
      severity: "error",
      from: { pathNot: ["/[23]d/", "^packages/core/src/(index|shared)\\.ts$"] },
      to: { path: "/layout\\.generated\\.ts$" },
    },
    {
      name: "shared-kernels-have-no-dimension",
      comment: "Reach a 2d folder through a twin file: an import of ./block gets block.2d.ts.",
      severity: "error",
      from: { path: "^packages/[^/]+/kernels/", pathNot: ["/[23]d/", "\\.[23]d\\.ts$"] },
      to: { path: "/[23]d/" },
    },
    {
      name: "every-import-is-followed",
      comment: "The other rules are blind to an import that cannot be found.",
      severity: "error",
      from: {},
      to: { couldNotResolve: true, path: "^(\\.|@saddle/|saddle-physics)" },
    },
  ],
  options: optionsFor("2d", "3d"),
};
