export type Cell = string | number;

/** Three significant digits, or all of those before the point. */
export function figure(value: number): string {
  if (!Number.isFinite(value)) return "n/a";
  return Math.abs(value) >= 100 ? Math.round(value).toLocaleString("en") : value.toPrecision(3);
}

export const times = (ratio: number): string => (Number.isFinite(ratio) ? `${ratio.toFixed(2)}×` : "n/a");
export const count = (value: number): string => value.toLocaleString("en");

/** A Markdown table, aligned so that it reads well as text too. The first `labels` columns are text, and the rest figures. */
export function table(header: readonly string[], rows: readonly (readonly Cell[])[], labels: number = 1): string {
  const lines = [header, ...rows].map((row) => row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)));
  const widths = header.map((_, column) => Math.max(3, ...lines.map((line) => line[column].length)));
  const rule = widths.map((width, column) => (column < labels ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  const pad = (cell: string, column: number): string =>
    column < labels ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return [lines[0], rule, ...lines.slice(1)].map((line) => `| ${line.map(pad).join(" | ")} |`).join("\n");
}
