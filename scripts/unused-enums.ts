import type { Plugin } from "rollup";

/** How TypeScript compiles an enum: a variable, and a call that fills it. */
const COMPILED_ENUM = /var (\w+);\n\(function \(\1\) \{\n([^]*?)\n\}\)\(\1 \|\| \(\1 = \{\}\)\);/g;

/** jsonc-parser ships large enums that nothing reads. Written as pure expressions, they can be left out of a bundle. */
export const dropUnusedEnums: Plugin = {
  name: "drop-unused-enums",
  transform: {
    filter: { id: /[\\/]jsonc-parser[\\/]/ },
    handler: (code) => code.replace(COMPILED_ENUM, "var $1 = /* @__PURE__ */ (($1) => {\n$2\nreturn $1;\n})({});"),
  },
};
