// A step's rows at other poses than those that it began with. Everything is worked out as a change from the start, so
// that a small move keeps its digits and no move changes nothing.
import { cross, dot, invalidValue, plus, unitVector, type Point, type Vector } from "@saddle/core";
import { evaluateRows } from "../problem.js";
import type { JacobianEntry, Problem, ProblemRow, RowGeometry, Twist } from "./problem.js";

/** How far each body of a problem has moved its centre of mass, m, and turned, rad. */
type Displacements = readonly Readonly<Twist>[];

/** The problem with every row evaluated where its bodies have moved to, by `evaluateRow`. It shares `bodies`. */
export function evaluateProblem(problem: Problem, displacements: Displacements): Problem {
  return evaluateRows(problem, displacements, evaluateRow);
}

/**
 * A row where the problem's bodies have moved to, given the displacement of each. The Jacobian is the derivative of the
 * error, to which friction and motors add how far they have slipped or run. A contact keeps its faces and corners.
 */
export function evaluateRow(
  row: ProblemRow,
  displacements: Displacements,
): Pick<ProblemRow, "error" | "jacobian" | "geometry"> {
  if (!row?.jacobian) throw invalidValue("row", "one of a problem's rows", row);
  const moveOf = ({ body }: JacobianEntry): Readonly<Twist> => {
    const move = displacements?.[body];
    if (move?.length !== 3) throw invalidValue(`displacements[${body}]`, "[x, y, angle]", move);
    return move;
  };
  let error = row.error;
  if (!row.geometry) {
    for (const entry of row.jacobian) {
      const [x, y, angle] = moveOf(entry);
      error += entry.x * x + entry.y * y + entry.angle * angle;
    }
    return { error, jacobian: row.jacobian };
  }
  const jacobian: JacobianEntry[] = [];
  const geometry = row.geometry.map((before, i): RowGeometry => {
    const a = row.jacobian[2 * i];
    const b = row.jacobian[2 * i + 1];
    const moveA = moveOf(a);
    const moveB = moveOf(b);
    const turnA = turnOf(moveA[2]);
    const turnB = turnOf(moveB[2]);
    const swingA = swing(before.leverA, turnA);
    const swingB = swing(before.leverB, turnB);
    const opening: Point = [moveB[0] - moveA[0] + swingB[0] - swingA[0], moveB[1] - moveA[1] + swingB[1] - swingA[1]];
    const { follows } = before;
    const gap = plus(before.gap, opening);
    const after = { leverA: plus(before.leverA, swingA), leverB: plus(before.leverB, swingB), gap, follows };

    const direction: Point = [b.x, b.y];
    const bend =
      follows === "gap"
        ? realign(direction, before.gap, opening)
        : swing(direction, follows === "bodyA" ? turnA : follows === "bodyB" ? turnB : NO_TURN);
    const turned = plus(direction, bend);
    // What the anchors do not explain of an arm stays: an angle's 1, or the radius of a wheel that rolls.
    const restA = a.angle + armOf(before, "bodyA", direction);
    const restB = b.angle - armOf(before, "bodyB", direction);
    error += dot(turned, opening) + dot(bend, before.gap) + restA * moveA[2] + restB * moveB[2];
    jacobian.push(
      { body: a.body, x: -turned[0], y: -turned[1], angle: restA - armOf(after, "bodyA", turned) },
      { body: b.body, x: turned[0], y: turned[1], angle: restB + armOf(after, "bodyB", turned) },
    );
    return after;
  });
  return { error, jacobian, geometry };
}

/** A rotation less the identity: cos − 1, and sin. */
type Turn = Vector;
const NO_TURN: Turn = [0, 0];

function turnOf(angle: number): Turn {
  if (angle === 0) return NO_TURN;
  const half = unitVector(angle / 2);
  return [-2 * half[1] * half[1], 2 * half[0] * half[1]];
}

/** How a turn changes a vector. */
function swing(vector: Vector, turn: Turn): Point {
  return [turn[0] * vector[0] - turn[1] * vector[1], turn[1] * vector[0] + turn[0] * vector[1]];
}

/** How a direction changes that stays in line with a gap. A gap of no length has no line, and leaves it as it is. */
function realign(direction: Vector, gap: Vector, opening: Vector): Vector {
  const opened = plus(gap, opening);
  const lengths = Math.sqrt(dot(gap, gap) * dot(opened, opened));
  if (lengths === 0) return NO_TURN;
  const sin = cross(gap, opening) / lengths;
  const cos = dot(gap, opened) / lengths;
  return swing(direction, [cos > 0 ? (-sin * sin) / (1 + cos) : cos - 1, sin]);
}

/** A body that carries the direction round with it is pushed as if at the other's anchor. */
function armOf({ leverA, leverB, gap, follows }: RowGeometry, body: "bodyA" | "bodyB", direction: Vector): number {
  const reach = follows === body ? cross(gap, direction) : 0;
  return body === "bodyA" ? cross(leverA, direction) + reach : cross(leverB, direction) - reach;
}
