// A step's rows at other poses than those that it began with. Everything is worked out as a change from the start, so
// that a small move keeps its digits and no move changes nothing.
import {
  NO_ROTATION,
  ORIGIN,
  type Point,
  type Quaternion,
  type Vector,
  angleOf,
  cross,
  dot,
  invalidValue,
  lengthOf,
  minus,
  normalized,
  plus,
  rotationBy,
  scaled,
} from "@saddle/core/3d";
import { evaluateRows } from "../problem.js";
import {
  type JacobianEntry,
  type Problem,
  type ProblemRow,
  type RowGeometry,
  TWIST,
  type Twist,
  entryOf,
} from "./problem.js";

/** How far each body of a problem has moved its centre of mass, m, and turned, rad. */
type Displacements = readonly Readonly<Twist>[];

/** The problem with every row evaluated where its bodies have moved to, by `evaluateRow`. It shares `bodies`. */
export function evaluateProblem(problem: Problem, displacements: Displacements): Problem {
  return evaluateRows(problem, displacements, evaluateRow);
}

/** One of a term's two bodies: how it has moved, and its arm, which for A is the opposite of its entry's. */
interface Side {
  body: number;
  arm: Vector;
  move: Vector;
  turn: Vector;
  rotation: Quaternion;
}

interface MovedTerm {
  change: number;
  direction: Vector;
  armA: Vector;
  armB: Vector;
  geometry: RowGeometry;
}

/**
 * A row where the problem's bodies have moved to, given the displacement of each. The Jacobian gives the rate of the error
 * from velocities there. Friction and motors add how far they have slipped or run. A contact keeps its faces and corners.
 */
export function evaluateRow(
  row: ProblemRow,
  displacements: Displacements,
): Pick<ProblemRow, "error" | "jacobian" | "geometry"> {
  if (!row?.jacobian) throw invalidValue("row", "one of a problem's rows", row);
  let error = row.error;
  if (!row.geometry) {
    for (const entry of row.jacobian) {
      const { arm, move, turn } = sideOf(entry, 1, displacements);
      error += dot([entry.x, entry.y, entry.z], move) + dot(arm, turn);
    }
    return { error, jacobian: row.jacobian };
  }
  const jacobian: JacobianEntry[] = [];
  const geometry = row.geometry.map((before, i) => {
    const { x, y, z } = row.jacobian[2 * i + 1];
    const a = sideOf(row.jacobian[2 * i], -1, displacements);
    const b = sideOf(row.jacobian[2 * i + 1], 1, displacements);
    const term = before.follows === "axes" ? turnAxes(before, a, b) : moveAnchors(before, [x, y, z], a, b);
    error += term.change;
    jacobian.push(entryOf(a.body, term.direction, term.armA, -1), entryOf(b.body, term.direction, term.armB, 1));
    return term.geometry;
  });
  return { error, jacobian, geometry };
}

function sideOf({ body, angleX, angleY, angleZ }: JacobianEntry, sign: number, displacements: Displacements): Side {
  const twist = displacements?.[body];
  if (twist?.length !== 6) throw invalidValue(`displacements[${body}]`, TWIST, twist);
  const turn: Point = [twist[3], twist[4], twist[5]];
  const arm: Point = [sign * angleX, sign * angleY, sign * angleZ];
  return { body, arm, move: [twist[0], twist[1], twist[2]], turn, rotation: rotationBy(turn) };
}

function moveAnchors(before: RowGeometry, direction: Vector, a: Side, b: Side): MovedTerm {
  const { follows } = before;
  const swingA = swing(before.leverA, a.rotation);
  const swingB = swing(before.leverB, b.rotation);
  const opening = plus(minus(b.move, a.move), minus(swingB, swingA));
  const gap = plus(before.gap, opening);
  const geometry = { leverA: plus(before.leverA, swingA), leverB: plus(before.leverB, swingB), gap, follows };

  const owner = follows === "bodyA" ? a.rotation : follows === "bodyB" ? b.rotation : NO_ROTATION;
  const bend = follows === "gap" ? realign(direction, before.gap, gap) : swing(direction, owner);
  const turned = plus(direction, bend);
  // What the anchors do not explain of an arm goes round with the direction: an angle's axis, or a rolling wheel's radius.
  const restA = minus(a.arm, armOf(before, "bodyA", direction));
  const restB = minus(b.arm, armOf(before, "bodyB", direction));
  const driftA = swing(restA, owner);
  const driftB = swing(restB, owner);
  const run = dot(plus(restB, driftB, 0.5), b.turn) - dot(plus(restA, driftA, 0.5), a.turn);
  return {
    change: dot(turned, opening) + dot(bend, before.gap) + run,
    direction: turned,
    armA: plus(plus(restA, driftA), armOf(geometry, "bodyA", turned)),
    armB: plus(plus(restB, driftB), armOf(geometry, "bodyB", turned)),
    geometry,
  };
}

function turnAxes(before: RowGeometry, a: Side, b: Side): MovedTerm {
  const leverA = plus(before.leverA, swing(before.leverA, a.rotation));
  const leverB = plus(before.leverB, swing(before.leverB, b.rotation));
  const [normal, turned] = [cross(before.leverA, before.leverB), cross(leverA, leverB)];
  // Axes that are in line have no normal to tell the sign by, and only a limit on swing, which is an upper one, has such.
  const gain = (dot(b.arm, normal) > 0 ? 1 : -1) * lengthOf(b.arm);
  const opened =
    angleOf(dot(leverA, leverB), lengthOf(turned)) - angleOf(dot(before.leverA, before.leverB), lengthOf(normal));
  const arm = lengthOf(turned) > 0 ? scaled(normalized(turned), gain) : b.arm;
  return { change: gain * opened, direction: ORIGIN, armA: arm, armB: arm, geometry: { ...before, leverA, leverB } };
}

/** How a rotation changes a vector. */
function swing(vector: Vector, rotation: Quaternion): Vector {
  if (rotation === NO_ROTATION) return ORIGIN;
  const axis: Point = [rotation[0], rotation[1], rotation[2]];
  const twice = scaled(cross(axis, vector), 2);
  return plus(cross(axis, twice), twice, rotation[3]);
}

/** How a direction changes that stays in line with a gap. A gap of no length has no line, and leaves it as it is. */
function realign(direction: Vector, gap: Vector, opened: Vector): Vector {
  if (lengthOf(gap) * lengthOf(opened) === 0) return ORIGIN;
  const line = normalized(gap);
  return scaled(minus(normalized(opened), line), dot(direction, line));
}

/** A body that carries the direction round with it is pushed as if at the other's anchor. */
function armOf({ leverA, leverB, gap, follows }: RowGeometry, body: "bodyA" | "bodyB", direction: Vector): Vector {
  const reach = follows === body ? 1 : 0;
  return cross(body === "bodyA" ? plus(leverA, gap, reach) : plus(leverB, gap, -reach), direction);
}
