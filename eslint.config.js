import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** What each package may import. Imports point one way, and enter a package through its index. */
const allowedImports = {
  core: [],
  collision: ["core"],
  solvers: ["core", "collision"],
  engine: ["core", "collision", "solvers", "numerics"],
  numerics: ["core"],
  draw: ["core", "collision", "engine"],
  render: ["core", "collision", "engine", "draw"],
  three: ["core", "collision", "engine", "draw"],
  lab: ["core", "collision", "solvers", "engine", "numerics"],
  robots: ["core", "engine", "numerics"],
  tiled: ["core", "engine"],
  destruction: ["core", "engine"],
  gallery: ["core", "engine", "lab", "numerics", "robots"],
};

const throughTheIndex = {
  regex: "^@saddle/[a-z]+/(?!(shared|shared-3d|3d)$)|^(\\.\\./)+(packages/)?[a-z]+/src/",
  message: "Enter a package through its index.ts, its 3d/index.ts, its shared.ts or its shared-3d.ts.",
};

const restrictImports = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

const layers = Object.entries(allowedImports).flatMap(([name, allowed]) => {
  const message = `${name} may import only: ${allowed.join(", ") || "no other package"}.`;
  const names = allowed.join("|");
  return [
    {
      files: [`packages/${name}/src/**`],
      rules: restrictImports(throughTheIndex, {
        regex: `^@saddle/(?!(${names})(/shared|/shared-3d|/3d)?$)|^saddle-physics`,
        message,
      }),
    },
    {
      files: [`packages/${name}/{,test/}kernels/**`],
      rules: restrictImports({ regex: `^(\\.\\./)+(?!(${names})/kernels(/[23]d)?$)[a-z]+/kernels`, message }),
    },
  ];
});

/** Their last bits differ between JavaScript engines, which would break determinism. */
const platformMath = "sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log2 log10 pow cbrt hypot random"
  .split(" ")
  .map((property) => ({ object: "Math", property, message: "Its result differs between runtimes." }));

const topLevel = ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration";

/** A kernel's global is a constant in capitals, another name for a part of a global, or is declared with a lifetime. */
const kernelGlobals = [
  { selector: `${topLevel}[kind!="const"]`, message: "Keep what changes in a record, and pass that as an argument." },
  {
    selector:
      `${topLevel} > VariableDeclarator[id.name=/^[a-z]/]:not([init.type=/^(Identifier|MemberExpression)$/])` +
      ":not([init.callee.name=/^(saved|stepShared|threadPrivate)$/])",
    message: "Declare a global with saved(), stepShared() or threadPrivate().",
  },
];

const scratchGlobals = {
  selector: 'CallExpression[callee.name="threadPrivate"]',
  message: "Only the engine's kernels own scratch. Take it as an argument.",
};

/** The names that fields and methods have only in one dimension. */
const coordinates = {
  selector:
    "MemberExpression > Identifier.property[name=/^([xyz]|[vw][xyz]|q[xyzw]|cos|sin|angle|spin|omega|inverseInertia|arm[AB])$" +
    "|[a-z][AB]?[XYZ]$|Spin$|Angle$|^(arm|force|slack|separation)[12]|^tangentArm/]:not([name=Angle])",
  message: "This file serves every dimension. Put arithmetic on coordinates in twins, NAME.2d.ts and NAME.3d.ts.",
};

const kernelRules = ["core", "collision", "solvers", "engine"].flatMap((name) => {
  const globals = name === "engine" ? kernelGlobals : [...kernelGlobals, scratchGlobals];
  const files = [`packages/${name}/kernels/**`];
  return [
    { files, rules: { "no-restricted-syntax": ["error", ...globals] } },
    {
      files,
      ignores: ["**/[23]d/**", "**/*.[23]d.ts"],
      rules: { "no-restricted-syntax": ["error", ...globals, coordinates] },
    },
  ];
});

export default defineConfig(
  { ignores: ["dist", "**/*.generated.ts"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ["{packages,apps}/*/{src,kernels,test/kernels}/**", "bench/**", "examples/**", "scripts/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/explicit-module-boundary-types": "error",
      eqeqeq: "error",
    },
  },
  ...layers,
  ...kernelRules,
  {
    files: ["apps/*/src/**", "examples/**"],
    rules: restrictImports(throughTheIndex, {
      regex: "^@saddle/(collision|solvers)(/|$)",
      message: "Use the engine through its public interface.",
    }),
  },
  {
    files: ["packages/{core,collision,solvers,engine,destruction}/src/**"],
    rules: { "no-restricted-properties": ["error", ...platformMath] },
  },
  {
    // AssemblyScript inlines static methods on request; the tools cannot parse that request on a free function.
    // Flags are enums of shifts and masks.
    files: ["packages/*/{,test/}kernels/**"],
    rules: {
      "@typescript-eslint/no-extraneous-class": "off",
      "@typescript-eslint/prefer-literal-enum-member": "off",
    },
  },
  { files: ["**/test/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
);
