// Controls that change over time, from a table.
import { DECIMAL, SaddleError, decodeText, invalidValue, unknownName } from "@saddle/core";
import type { Robot } from "@saddle/robots";
import { readInputFile } from "../read-scene.js";
import { columnsOf } from "./columns.js";
import { readTable, type Line } from "./table.js";

export interface Setting {
  readonly quantity: "ctrl" | "applied";
  readonly index: number;
  readonly value: number;
}

/** Its settings hold from its time until a later row changes them. */
export interface ControlRow {
  readonly time: number;
  readonly settings: readonly Setting[];
}

type Column = Omit<Setting, "value"> | "time" | "ignored";

export function readControls(file: string, robot: Robot): ControlRow[] {
  const { header: written, lines, delimiter } = readTable(decodeText(readInputFile(file), file), file);
  if (lines.length === 0) throw new SaddleError("malformed-file", "needs a row of controls", file);
  const header = written ?? impliedHeader(lines[0], robot);
  const columns = readHeader(header.cells, robot, header.place);

  let previous = -Infinity;
  return lines.map(({ cells, place }) => {
    if (cells.length < columns.length || cells.slice(columns.length).join("")) {
      throw new SaddleError("malformed-file", `has ${cells.length} cells, and the header ${columns.length}`, place);
    }
    function numberAt(i: number): number {
      // Where commas do not split the cells, a spreadsheet may write them as decimal points.
      const digits = delimiter === "," ? cells[i] : cells[i].replace(",", ".");
      if (DECIMAL.test(digits) && Number.isFinite(Number(digits))) return Number(digits);
      throw invalidValue(`${place}, ${header.cells[i]}`, "a number", cells[i]);
    }
    const time = numberAt(columns.indexOf("time"));
    if (time <= previous) throw invalidValue(`${place}, time`, `a time after ${previous}`, time);
    previous = time;
    const settings = columns.flatMap((column, i) =>
      typeof column === "string" || cells[i] === "" ? [] : [{ ...column, value: numberAt(i) }],
    );
    return { time, settings };
  });
}

/** Bare numbers are the time and every control or, for a model without actuators, every applied force. */
function impliedHeader({ cells, place }: Line, robot: Robot): Line {
  const names = ["time", ...columnsOf(robot, robot.actuators.length > 0 ? "ctrl" : "applied")];
  if (cells.length === names.length) return { cells: names, place };
  const cause = `has ${cells.length} cells. Without a header that names them, a row needs ${names.length}: ${names.join(", ")}`;
  throw new SaddleError("malformed-file", cause, place);
}

/** The positions and speeds in an earlier run's output are passed over, so that it can be played again. */
function readHeader(cells: readonly string[], robot: Robot, place: string): Column[] {
  const known = new Map<string, Column>([["time", "time"]]);
  for (const quantity of ["ctrl", "applied"] as const) {
    columnsOf(robot, quantity).forEach((name, index) => known.set(name, { quantity, index }));
  }
  // An actuator without a name also goes by that of its joint, if no other drives it.
  const driven = robot.actuators.map(({ target }) => (target?.type === "joint" ? robot.joints[target.index].name : ""));
  driven.forEach((name, index) => {
    const column = known.get(`ctrl:${index}`);
    const isOnlyOne = name !== "" && driven.indexOf(name) === driven.lastIndexOf(name);
    if (column && isOnlyOne && !known.has(`ctrl:${name}`)) known.set(`ctrl:${name}`, column);
  });
  const names = cells.slice(0, cells.findLastIndex((name) => name !== "") + 1);
  const columns = names.map((name): Column => {
    if (/^q(pos|vel):/.test(name)) return "ignored";
    const column = known.get(name) ?? known.get(`ctrl:${name}`) ?? known.get(name.toLowerCase());
    if (column) return column;
    throw unknownName("column", name, [...known.keys()], place);
  });
  const repeated = columns.findIndex((column, i) => column !== "ignored" && columns.indexOf(column) < i);
  if (repeated >= 0) throw new SaddleError("malformed-file", `the column "${names[repeated]}" comes twice`, place);
  if (!columns.includes("time")) throw new SaddleError("malformed-file", 'there is no column "time"', place);
  return columns;
}
