import { SaddleError, decodeText, describeValue, invalidValue } from "@saddle/core/shared";
import Papa from "papaparse";
import { requireInteger, requireObject } from "../checks.js";
import type { HeightGrid } from "./height-grid.js";
import { decimalMarkOf, parseNumber, type DecimalMark } from "./spreadsheet-number.js";

/** How to read a height grid, where the file itself does not say. */
export interface HeightGridOptions {
  /** The name to use in messages. */
  readonly fileName?: string;
  /** What separates cells. By default a semicolon, a tab, a comma or spaces, whichever the file shows. */
  readonly delimiter?: "," | ";" | "\t" | "|" | " ";
  /** The decimal mark. By default, the one that the cells show. */
  readonly decimal?: "." | ",";
  /** Rows of titles and headings to pass over. Default 0. */
  readonly skipRows?: number;
  /** Columns of labels to pass over. Default 0. */
  readonly skipColumns?: number;
}

const DELIMITERS = [",", ";", "\t", "|", " "];
/** Twice a 2049 × 2049 terrain, and few enough that the cells fit in memory as strings. */
const MAX_CELLS = 1 << 23;
/** As many as a spreadsheet has. */
const MAX_ROWS = 1 << 20;
/** Excel's way to name the delimiter, on a first line that it does not show. */
const DELIMITER_HINT = /^"?sep=([,;\t| ])"?[,;\t]*$/i;
/** How NumPy writes a header or a footer. Without the space it could be a spreadsheet's #REF!. */
const COMMENT_OR_BLANK = /^\s*(#(\s|$)|$)/;
/** They may be mixed, and doubled to CR CR LF by a program that wrote CR LF in text mode. */
const LINE_END = /\r{0,2}\n|\r/;

/** A file's cells, without the spaces around them and the empty cells that end a row. */
interface Sheet {
  readonly fileName: string;
  readonly delimiter: string;
  readonly rows: readonly (readonly string[])[];
  /** How many of the file's rows and columns were skipped before these. */
  readonly skipRows: number;
  readonly skipColumns: number;
}

/**
 * Reads a table of heights from CSV text or bytes, as spreadsheets and NumPy save it. The first row of numbers is row 0.
 * A ragged or non-numeric grid is refused with its row and column, counted from 1 as in a spreadsheet.
 */
export function readHeightGrid(source: string | Uint8Array, options: HeightGridOptions = {}): HeightGrid {
  checkOptions(options);
  const sheet = readSheet(source, options);
  const { rows } = sheet;
  const top = rows.findIndex((cells) => cells.length > 0);
  if (top < 0) throw new SaddleError("malformed-file", "has no heights", sheet.fileName);
  const bottom = rows.findLastIndex((cells) => cells.length > 0);
  const left = rows.reduce(
    (least, cells) => (cells.length > 0 ? Math.min(least, cells.findIndex(Boolean)) : least),
    Infinity,
  );
  const right = rows[top].length;
  const mark = options.decimal ?? inferDecimalMark(sheet);

  const heights: number[] = [];
  for (let row = top; row <= bottom; row++) {
    const cells = rows[row];
    for (let column = left; column < Math.min(cells.length, right); column++) {
      const height = parseNumber(cells[column], mark);
      if (!Number.isFinite(height))
        throw errorAt(sheet, row, column, whyNoNumber(cells[column], mark, row === top, column === left));
      heights.push(height);
    }
    if (cells.length === 0) throw errorAt(sheet, row, left, "an empty row lies inside the grid; fill it or remove it");
    if (cells.length !== right) {
      const lengths = `this row's length is ${cells.length - left}, but the first one's is ${right - left}`;
      throw errorAt(sheet, row, Math.min(cells.length, right), `the grid is ragged: ${lengths}`);
    }
  }
  return { shape: [bottom - top + 1, right - left], heights: Float64Array.from(heights) };
}

function checkOptions(options: HeightGridOptions): void {
  requireObject("options", options);
  const { delimiter, decimal = ".", skipRows = 0, skipColumns = 0 } = options;
  if (delimiter !== undefined && !DELIMITERS.includes(delimiter)) {
    throw invalidValue("delimiter", `one of ${describeValue(DELIMITERS)}`, delimiter);
  }
  if (decimal !== "." && decimal !== ",") throw invalidValue("decimal", '"." or ","', decimal);
  requireInteger("skipRows", skipRows, 0);
  requireInteger("skipColumns", skipColumns, 0);
}

function readSheet(source: string | Uint8Array, options: HeightGridOptions): Sheet {
  const { fileName = "height grid", skipRows = 0, skipColumns = 0 } = options;
  const lines = decodeText(source, fileName).split(LINE_END, MAX_ROWS + 2);
  if (lines.at(-1) === "") lines.pop();
  if (lines.length > MAX_ROWS) throw tooMany(MAX_ROWS, "rows", fileName);
  const hint = DELIMITER_HINT.exec(lines[0] ?? "");
  if (hint) lines.shift();
  // In a column of labels, "# 1" is a label.
  if (skipColumns === 0) blankOuterComments(lines, skipRows);
  const delimiter = options.delimiter ?? hint?.[1] ?? inferDelimiter(lines.slice(skipRows), options.decimal);
  const text = lines.join("\n");
  if (holdsMoreThan(MAX_CELLS - lines.length, delimiter, text)) throw tooMany(MAX_CELLS, "cells", fileName);

  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const rows = data.slice(skipRows).map((cells) => tidyRow(cells, skipColumns, delimiter));
  const sheet = { fileName, delimiter, rows, skipRows, skipColumns };
  if (errors.length === 0) return sheet;
  const row = errors[0].row ?? 0;
  throw new SaddleError("malformed-file", "a quoted cell is not closed properly", `${fileName}, row ${row + 1}`);
}

/** Blanked and not removed, so that rows keep their numbers. */
function blankOuterComments(lines: string[], skipRows: number): void {
  for (let row = skipRows; row < lines.length && COMMENT_OR_BLANK.test(lines[row]); row++) lines[row] = "";
  for (let row = lines.length - 1; row >= skipRows && COMMENT_OR_BLANK.test(lines[row]); row--) lines[row] = "";
}

/** Not left to the parser's guess, which takes the decimal commas of 1,5;2,5 for delimiters. */
function inferDelimiter(lines: readonly string[], decimal: DecimalMark | undefined): string {
  if (lines.some((line) => line.includes(";"))) return ";";
  // A tab beside a comma, or at the end of a line, is only padding.
  if (lines.some((line) => /[^\s,] *\t+ *[^\s,]/.test(line))) return "\t";
  if (isSplitBySpaces(lines)) return " ";
  // Where the comma is the decimal mark, it can also part cells only if they are quoted.
  return decimal === "," && !lines.some((line) => line.includes('"')) ? ";" : ",";
}

/** Spaces also pad commas and stand in labels, so they count only if any comma can be a decimal mark. */
function isSplitBySpaces(lines: readonly string[]): boolean {
  if (!lines.some((line) => /[^\s,"] +[^\s,"]/.test(line))) return false;
  const fits = (word: string): boolean => !word.includes(",") || /^[-+−]?\d+,\d+(e[-+]?\d+)?$/i.test(word);
  return lines.every((line) => !line.includes(",") || line.split(" ").every(fits));
}

function holdsMoreThan(limit: number, character: string, text: string): boolean {
  for (let count = 1, at = text.indexOf(character); at >= 0; count++, at = text.indexOf(character, at + 1)) {
    if (count > limit) return true;
  }
  return false;
}

function tooMany(limit: number, what: string, fileName: string): SaddleError {
  return new SaddleError("limit-exceeded", `has more than the limit of ${limit} ${what}`, fileName);
}

function tidyRow(cells: string[], skipColumns: number, delimiter: string): string[] {
  // Spaces line columns up, so a run of them is one delimiter.
  const row = (delimiter === " " ? cells.filter(Boolean) : cells).slice(skipColumns).map((cell) => cell.trim());
  while (row.at(-1) === "") row.pop();
  return row;
}

/** The first cell that fits only one decimal mark settles it for the file. */
function inferDecimalMark(sheet: Sheet): DecimalMark {
  let doubt: SaddleError | undefined;
  for (const [row, cells] of sheet.rows.entries()) {
    for (const [column, cell] of cells.entries()) {
      const mark = decimalMarkOf(cell);
      if (mark === "." || mark === ",") return mark;
      // Between commas or spaces, a point is a decimal point unless the file shows otherwise.
      if (mark === undefined || doubt || (", ".includes(sheet.delimiter) && !cell.includes(","))) continue;
      const message = `${describeValue(cell)} may have a decimal mark or a thousands mark; set decimal to "." or ","`;
      doubt = errorAt(sheet, row, column, message);
    }
  }
  if (doubt) throw doubt;
  return ".";
}

function whyNoNumber(cell: string, mark: DecimalMark, inFirstRow: boolean, inFirstColumn: boolean): string {
  const problem = `expected a finite number, but got ${cell === "" ? "an empty cell" : describeValue(cell)}`;
  if (Number.isFinite(parseNumber(cell, mark === "." ? "," : ".")))
    return `${problem}; the decimal mark here is "${mark}"`;
  if (cell.includes("\0")) return `${problem}; this is not CSV text, or is UTF-16 without a byte-order mark`;
  if (/^[-+−.,\d]\S*[ |]+[-+−.,]*\d/.test(cell.slice(0, 100)))
    return `${problem}; if these are several cells, set delimiter`;
  if (cell === "" && !inFirstColumn) return problem;
  if (inFirstRow) return `${problem}; if it is a heading or a label, set skipRows or skipColumns`;
  return inFirstColumn ? `${problem}; if it is a label, set skipColumns` : problem;
}

function errorAt(sheet: Sheet, row: number, column: number, message: string): SaddleError {
  const place = `row ${sheet.skipRows + row + 1}, column ${sheet.skipColumns + column + 1}`;
  return new SaddleError("malformed-file", message, `${sheet.fileName}, ${place}`);
}
