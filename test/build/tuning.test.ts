import binaryen from "assemblyscript/binaryen";
import { describe, expect, it } from "vitest";
import { compileForSpeed } from "../../scripts/kernel-tuning.js";
import { writeSources } from "./sources.js";

/** `total` is too long to be inlined, and is called twice, always with one list. */
const SOURCE = `
  import { List } from "../../packages/core/kernels";
  export const squares = new List<i32>();
  for (let i = 1; i <= 4; i++) squares.push(i * i);
  function total(list: List<i32>, sum: i32): i32 {
    ${"for (let i = 0; i < list.length; i++) sum += list[i];\n".repeat(20)}
    return sum;
  }
  export function once(start: i32): i32 { return total(squares, start); }
  export function add(value: i32): i32 { squares.push(value); return total(squares, value); }`;

const compile = (source) => compileForSpeed(`${writeSources({ "index.ts": source })}/index.ts`, "2d", true);

describe("the tuned binary", () => {
  it("starts as its top-level code left it, and has the addresses of top-level lists as constants", async () => {
    const binary = await compile(SOURCE);
    const host = { memoryGrew() {}, outOfMemory() {} };
    const memory = new WebAssembly.Memory({ initial: 2 });
    const { exports } = (await WebAssembly.instantiate(binary, { env: { memory }, host })).instance;
    expect([exports.once(1), exports.add(25)]).toEqual([1 + 20 * 30, 25 + 20 * 55]);
    expect(Object.keys(exports).sort()).toEqual(["add", "once", "squares"]);

    const text = binaryen.readBinary(binary).emitText();
    const total = text.split(/^ \(func /m).find((code) => /^\S*\/total /.test(code));
    expect(text).not.toContain("(start ");
    expect(total.match(/\(param /g)).toHaveLength(1);
    expect(total).toContain(`(i32.const ${exports.squares.value})`);
    expect(total).not.toContain("global.get");
  });

  it.each([
    ["start-up code cannot run at build time", `${SOURCE}\nsquares.reserve(1000000);`],
    ["assigns to a global that the module exports", `${SOURCE}\nexport let n = 0; export function f(): void { n++; }`],
    ["No function's name has /Storage#", "export function nothing(): void {}"],
  ])("is refused when %s", (message, source) => expect(compile(source)).rejects.toThrow(message));
});
