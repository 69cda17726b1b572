// The cells of a table over time, as spreadsheets and NumPy's savetxt write it.
import { DECIMAL, SaddleError } from "@saddle/core";
import Papa from "papaparse";

export interface Line {
  readonly cells: readonly string[];
  readonly place: string;
}

export interface Table {
  /** Undefined for a file of bare numbers. */
  readonly header?: Line;
  readonly lines: readonly Line[];
  readonly delimiter: string;
}

/** A row whose first cell is a spreadsheet's error, such as #REF!, which only looks like a comment. */
const ERROR_CELL = /^#([¡¿]?[\p{Lu}\d/_]+[!?]|N\/A)[,;\t]/u;

const isComment = (line: string): boolean => /^(#|sep=.$)/.test(line) && !ERROR_CELL.test(line);
const isTime = (cell: string): boolean => cell.toLowerCase() === "time";
const isNumber = (cell: string): boolean => DECIMAL.test(cell.replace(",", "."));

export function readTable(text: string, file: string): Table {
  const all = text.split(/\r\n?|\n/);
  const rows = all.map((line) => (isComment(line) ? "" : line));
  const top = rows.findIndex((line) => /[^\s,;]/.test(line));
  if (top < 0) return { lines: [], delimiter: "," };
  const placeOf = (index: number): string => `${file}, line ${index + 1}`;
  const comments = all
    .slice(0, top)
    .map((line, index) => ({ text: line.startsWith("#") ? line.slice(1) : "", place: placeOf(index) }));

  const delimiter = delimiterOf(rows[top]);
  const { data, errors } = Papa.parse<string[]>(rows.join("\n"), { delimiter });
  if (errors.length > 0) throw new SaddleError("malformed-file", errors[0].message, placeOf(errors[0].row ?? 0));
  const lines = data
    .map((cells, index) => ({ cells: tidy(cells, delimiter), place: placeOf(index) }))
    .filter(({ cells }) => cells.join(""));
  const [first] = lines;
  const hasHeader = first && (first.cells.some(isTime) || !first.cells.some(isNumber));
  if (hasHeader) return { header: first, lines: lines.slice(1), delimiter };
  return { header: commentedHeader(comments, first?.cells.length), lines, delimiter };
}

/** A comma may be a decimal mark, so a semicolon or a tab between numbers goes before it. */
function delimiterOf(line: string): string {
  const unquoted = line.trim().replace(/"[^"]*"/g, "_");
  const patterns = /^[-+\d]/.test(unquoted) ? [/;/, /(?<!,)\t/, /,/, / /] : [/[,;\t]/, / /];
  return patterns.map((pattern) => pattern.exec(unquoted)?.[0]).find(Boolean) ?? ",";
}

/** Spaces line columns up, so a run of them is one delimiter. */
function tidy(cells: readonly string[], delimiter: string): string[] {
  return (delimiter === " " ? cells.filter(Boolean) : cells).map((cell) => cell.trim());
}

/** NumPy writes a header as a comment, in the user's own words, so its delimiter may differ from that of the rows. */
function commentedHeader(comments: readonly { text: string; place: string }[], width?: number): Line | undefined {
  const candidates = comments.map(({ text, place }) => {
    const delimiter = delimiterOf(text);
    const cells = tidy(Papa.parse<string[]>(text.trim(), { delimiter }).data.at(0) ?? [], delimiter);
    return { cells, place, isProse: delimiter === " " };
  });
  const timed = candidates.filter(({ cells }) => cells.some(isTime));
  const fits = ({ cells }: Line): boolean => cells.length === width;
  // Names that lack "time" are taken too, and refused later: to pass over them could put the columns in the wrong order.
  return timed.find(({ isProse }) => !isProse) ?? timed.findLast(fits) ?? candidates.slice(-1).find(fits);
}
