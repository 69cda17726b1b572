import { transformSync } from "esbuild";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Declarations, isShared } from "../../scripts/kernel-declarations.js";
import { generateLayout } from "../../scripts/kernel-layout.js";
import { KERNEL_FOLDERS, sourcesIn } from "../../scripts/kernel-sources.js";
import { compileFolder } from "./compiler.js";
import { writeSources } from "./sources.js";

const shared = (declaration) => `/** @shared */\n@unmanaged\nexport ${declaration}\n`;

function evaluate(layout) {
  const module = { exports: {} };
  new Function("module", "require", transformSync(layout, { loader: "ts", format: "cjs" }).code)(module, () => ({}));
  return module.exports;
}

function layoutOf(files) {
  const folder = writeSources({ "index.ts": "", ...files });
  return generateLayout(`${folder}/index.ts`, [folder], "2d");
}

/** The generated offsets of every shared class in some folders, and what the compiler's `offsetof` says of them. */
async function bothOffsets(folders, dimension = "2d") {
  const layout = evaluate(generateLayout(`${writeSources({ "index.ts": "" })}/index.ts`, folders, dimension));
  const generated = {};
  let source = "";
  for (const node of new Declarations(sourcesIn(folders, dimension)).exported.filter(isShared)) {
    const name = node.name.text;
    source += `import { ${name} } from "../../${node.getSourceFile().fileName.replace(/(\.\dd)?\.ts$/, "")}";\n`;
    for (const [field, offset] of Object.entries(layout[`${name}Offsets`] ?? {})) {
      generated[`${name}_${field}`] = offset;
      source += `export const ${name}_${field}: i32 = offsetof<${name}>("${field}");\n`;
    }
  }
  const exports = await compileFolder(writeSources({ "index.ts": source }), dimension);
  return { generated, compiled: Object.fromEntries(Object.keys(generated).map((key) => [key, exports[key].value])) };
}

describe("the generated offsets", () => {
  it.each(["2d", "3d"])("are the compiler's, in the engine's %s records", async (dimension) => {
    const { generated, compiled } = await bothOffsets(KERNEL_FOLDERS, dimension);
    expect(Object.keys(generated).length).toBeGreaterThan(100);
    expect(generated).toEqual(compiled);
  });

  it("are the compiler's, in random classes that extend those of other files", async () => {
    const types = "bool u8 i8 u16 i16 i32 u32 usize f32 f64 v128 Kind Real Hidden List<f32>".split(" ");
    const classes = fc.sample(fc.array(fc.constantFrom(...types), { minLength: 1 }), { seed: 1, numRuns: 60 });
    const files = classes.map((fields, index) => {
      const base = index % 3 > 0 ? `Class${index - 1}` : "";
      const members = fields.map((type, place) => `field${index}x${place}!: ${type};`).join(" ");
      const imports = `import { Hidden, Kind, List, Real } from "./types"; ${base && `import { ${base} } from "./${base}";`}`;
      const heading = `class Class${index} ${base && `extends ${base}`}`;
      return [`Class${index}.2d.ts`, `${imports}\n${shared(`${heading} { static count: i32 = 0; ${members} }`)}`];
    });
    const folder = writeSources({
      ...Object.fromEntries(files),
      "types.ts": `
        export const enum Kind { One }
        export type Real = f64;
        @unmanaged export class Hidden { x: f64 = 0; }
        @unmanaged export class List<T> {}`,
    });
    const { generated, compiled } = await bothOffsets([folder]);
    expect(Object.keys(generated).length).toBeGreaterThan(classes.flat().length);
    expect(generated).toEqual(compiled);
  });
});

describe("the layout", () => {
  it("reads and writes each field as its own type", () => {
    const record = "class Sample { isOn: bool; small: i8; wide: u16; single: f32; double: f64; }";
    const { SampleRecord } = evaluate(layoutOf({ "sample.ts": shared(record) }));
    const buffer = new ArrayBuffer(32);
    const values = { isOn: true, small: -2, wide: 65535, single: 0.5, double: 0.1 };
    const sample = Object.assign(new SampleRecord({ view: new DataView(buffer) }, 16), values);
    expect(Object.keys(values).map((name) => sample[name])).toEqual(Object.values(values));
    expect([...new Uint8Array(buffer, 16, 4)]).toEqual([1, 254, 255, 255]);
    expect([new Float32Array(buffer)[5], new Float64Array(buffer)[3]]).toEqual([0.5, 0.1]);
  });

  it("leaves out the other dimension, and lets names repeat that it does not use", () => {
    const layout = layoutOf({
      "body.2d.ts": shared("class Body { angle: f64; }") + "export function helper(): void {}",
      "body.3d.ts": shared("class Body { turnX: f64; }"),
      "3d/mesh.ts": shared("class Mesh { x: f64; }"),
      "other.ts": "export function helper(): void {}",
    });
    expect(evaluate(layout).BodyOffsets).toEqual({ angle: 0 });
    expect(layout).not.toContain("Mesh");
  });

  it("calls an export by the name that the entry gives it", () => {
    const layout = layoutOf({
      "index.ts": 'export { inner as outer } from "./a";',
      "a.ts": "export function inner(isOn: bool, count: i32): void {}",
    });
    expect(layout).toContain("outer(isOn: boolean, count: number): void;");
  });

  const step = "export function step(): void {}";
  it.each([
    [/b.ts:1: Body is also exported at .*a.ts:2/, { "a.ts": shared("class Body {}"), "b.ts": "export class Body {}" }],
    [/step is also exported/, { "index.ts": 'export { step } from "./a";', "a.ts": step, "b.ts": step }],
    [
      /Base is also exported/,
      { "a.ts": shared("class A extends Base {}"), "b.ts": "export class Base {}", "c.ts": "export class Base {}" },
    ],
    [/a.ts:3: The layout does not know the type u64/, { "a.ts": shared("class A { key: u64; }") }],
    [/does not know the type Missing/, { "a.ts": shared("class A { other: Missing; }") }],
    [/does not know the type f32\[\]/, { "a.ts": shared("class A { values: f32[]; }") }],
    [/does not know the class Missing/, { "a.ts": shared("class A extends Missing {}") }],
    [/Give x a type/, { "a.ts": shared("class A { x = 0; }") }],
    [/Declare x as a field/, { "a.ts": shared("class A { constructor(public x: f32) {} }") }],
    [/has a field x too/, { "a.ts": `class Base { x: f32; }\n${shared("class A extends Base { x: f32; }")}` }],
    [/Only a class, an enum or a constant/, { "a.ts": `/** @shared */\n${step}` }],
    [/List the module's exports by name/, { "index.ts": 'export * as all from "./a";', "a.ts": step }],
    [/No kernel file exports step/, { "index.ts": 'export { step } from "./a";' }],
    [/exports hidden, which is no function/, { "index.ts": "class Hidden {}\nexport const hidden = new Hidden();" }],
  ])("refuses with %s", (message, files) => expect(() => layoutOf(files)).toThrow(message));
});
