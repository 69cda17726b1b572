import { SaddleError } from "@saddle/core";
import { readHeightGrid } from "@saddle/numerics";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { failureOf } from "./systems.js";

const clean = "1.5,-2,0\n1234.25,0.001,7\n";
const grid = { shape: [2, 3], heights: Float64Array.of(1.5, -2, 0, 1234.25, 0.001, 7) };

describe("files as people save them", () => {
  it.each([
    ["clean", clean],
    ["a byte-order mark", Buffer.from(`\uFEFF${clean}`)],
    ["UTF-16 with tabs", Buffer.from(`\uFEFF${clean.replaceAll(",", "\t")}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le").swap16()],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["doubled line ends", clean.replaceAll("\n", "\r\r\n")],
    ["mixed line ends", clean.replace("\n", "\r\n")],
    ["semicolons and decimal commas", "1,5;-2;0\n1.234,25;0,001;7"],
    ["quoted decimal commas", '"1,5",-2,0\n"1234,25","0,001",7'],
    ["thousands marks", '1.5,-2,0\n"1,234.25",0.001,7'],
    ["spaces in thousands", "1,5;-2;0\n1\u202f234,25;0,001;7"],
    ["Excel's delimiter line", `sep=|\r\n${clean.replaceAll(",", "|")}`],
    ["empty rows and columns around it", "\n,,,,\n,1.5,-2,0,\n,1234.25,0.001,7,\n,,,,\n\n"],
    ["padding", " 1.5 ,\t-2, 0\t\n1234.25,\t0.001,\u00a07"],
    ["other spellings", "+1.50,−2,0.\n1.23425E+03,.001,07"],
    [
      "a title, headings and labels",
      "Höhe; 高さ\n,a,b,c\nx,1.5,-2,0\ny,1234.25,0.001,7",
      { skipRows: 2, skipColumns: 1 },
    ],
    ["columns lined up by spaces", "    1.5    -2 0\n1234.25 0.001 7"],
    ["NumPy's savetxt", "1.500000000000000000e+00 -2.0e+00 0.0e+00\n1.23425e+03 1.000000000000000021e-03 7.0e+00\n"],
    ["its header and footer", "# Hills; in metres, roughly\n# \n1.5 -2 0\n1234.25 0.001 7\n# end\n"],
    ["its header over commas, also skipped by hand", `# a b\n${clean}`, { skipRows: 1 }],
    ["spaces and decimal commas", "1,5 -2 0\n1234,25 0,001 7"],
    ["labels with spaces", "# 1,1.5,-2,0\nrow 2,1234.25,0.001,7", { skipColumns: 1 }],
  ])("%s", (_name, source, options = {}) => expect(readHeightGrid(source, options)).toEqual(grid));

  it("takes the decimal mark as an option where the file cannot show it", () => {
    expect([...readHeightGrid("1.234;5", { decimal: "." }).heights]).toEqual([1.234, 5]);
    expect([...readHeightGrid("1.234;5", { decimal: "," }).heights]).toEqual([1234, 5]);
    expect(readHeightGrid("1,5\n2,5", { decimal: "," })).toEqual({ shape: [2, 1], heights: Float64Array.of(1.5, 2.5) });
  });

  it("takes three decimals between spaces for decimals", () => {
    expect([...readHeightGrid("1.234 5.678").heights]).toEqual([1.234, 5.678]);
  });

  it("reads back any grid in any dialect", () => {
    const height = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
    const tables = fc
      .integer({ min: 2, max: 5 })
      .chain((n) => fc.array(fc.array(height, { minLength: n, maxLength: n }), { minLength: 1 }));
    const dialects = fc.constantFrom(
      [",", "."],
      [";", ","],
      [";", "."],
      ["\t", ","],
      ["\t", "."],
      [" ", "."],
      [" ", ","],
    );
    const roundTrips = (rows, [delimiter, mark]) => {
      const text = rows
        .map((row) => row.map((value) => value.toExponential().replace(".", mark)).join(delimiter))
        .join("\r\n");
      expect(readHeightGrid(text)).toEqual({
        shape: [rows.length, rows[0].length],
        heights: Float64Array.from(rows.flat()),
      });
    };
    fc.assert(fc.property(tables, dialects, roundTrips), { seed: 5 });
  });
});

describe("bad files", () => {
  it.each([
    ["1,2,3\n4,5", "row 2, column 3: the grid is ragged"],
    ["1,2\n3,4,5", "row 2, column 3: the grid is ragged"],
    ["1,2\n3,abc", 'row 2, column 2: expected a finite number, but got "abc"'],
    ["1,2,3\n4,,6", "row 2, column 2: expected a finite number, but got an empty cell"],
    ["1,2\n,4", "row 2, column 1"],
    ["\n\n1,2\n3,#DIV/0!", "row 4, column 2"],
    ["1,2\n\n3,4", "row 2, column 1: an empty row"],
    ["1,0x10", "row 1, column 2"],
    ["1,1e999", "row 1, column 2"],
    ["1,Infinity", "row 1, column 2"],
    ["a,b\n1,2", "skipRows"],
    ["1|2\n4|5", "set delimiter"],
    ["1 2 3\n4 5", "row 2, column 3: the grid is ragged"],
    ["# heights\n1 2\n3 nan", 'row 3, column 2: expected a finite number, but got "nan"'],
    ["1,2\n#REF!,4", "row 2, column 1"],
    ["1 2\n# slice\n3 4", "row 2, column 1"],
    ["5;1.234", 'row 1, column 2: "1.234" may have a decimal mark or a thousands mark'],
    ['5,"1,234"', "set decimal"],
    ["1,5;2.5", 'the decimal mark here is ","'],
    ['1,2\n3,"4\n5,6', "row 2: a quoted cell is not closed"],
    [" \n,,\n", "has no heights"],
    [Buffer.from("1,2\n3,4", "utf16le"), "UTF-16 without a byte-order mark"],
    [Uint8Array.of(0x31, 0xe9), "not valid UTF-8"],
  ])("%j", (source, message) => {
    const error = failureOf(() => readHeightGrid(source, { fileName: "hills.csv" }));
    expect(error.code).toBe("malformed-file");
    expect(error.message).toMatch(/^hills\.csv/);
    expect(error.message).toContain(message);
  });

  it("counts skipped rows and columns in the place", () => {
    const error = failureOf(() => readHeightGrid("t\nx,1,2\ny,3,?", { skipRows: 1, skipColumns: 1 }));
    expect(error.path).toBe("height grid, row 3, column 3");
  });

  it.each([
    ["cells", ",".repeat(2 ** 23 + 1)],
    ["rows", "1\n".repeat(2 ** 20 + 1)],
    ["rows ended by CR", "1\r".repeat(2 ** 20 + 1)],
  ])("refuses too many %s", (_what, text) => expect(failureOf(() => readHeightGrid(text)).code).toBe("limit-exceeded"));

  it("gives a whole grid or a SaddleError for any damage", () => {
    const pieces = fc.constantFrom(...'0123456789,,;\t\n\n\r"".-+eE \0−x', "sep=;\n", "1,234", "\uFEFF");
    const edits = fc.array(fc.tuple(fc.nat(30), fc.nat(2), pieces), { maxLength: 5 });
    const damaged = edits.map((list) =>
      list.reduce((text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut), clean),
    );
    const outcomes = { read: 0, refused: 0 };
    const survives = (source) => {
      let result;
      try {
        result = readHeightGrid(source);
      } catch (error) {
        outcomes.refused++;
        return error instanceof SaddleError;
      }
      outcomes.read++;
      return result.heights.length === result.shape[0] * result.shape[1] && result.heights.every(Number.isFinite);
    };
    fc.assert(fc.property(fc.oneof(damaged, fc.string({ unit: pieces }), fc.uint8Array()), survives), {
      seed: 6,
      numRuns: 5000,
    });
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(300);
  });
});
