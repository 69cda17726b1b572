// The part of a link after "#": what to open, and then its parameters, its mode and its solvers.
import { SOLVER_NAMES, invalidValue, unknownName } from "@saddle/core";
import type { GalleryParameters } from "@saddle/gallery";
import { LAB_SOLVER_NAMES, solverByName } from "@saddle/lab";
import type { SolverSetup } from "../run/setup.js";
import { PRODUCTION_PAIR, type SharedOptions } from "../run/solver-choice.js";
import type { Mode } from "../state.js";

const KINDS = ["scene", "gallery", "compare", "demo", "saved", "new"] as const;
const MODES = ["build", "run", "compare"] as const;
/** No gallery scene or demo may have a parameter of these names. */
export const RESERVED_KEYS = ["from", "mode", "solver", "solvers"];
const LAB_PREFIX = "lab.";
/** What a link into Compare opens with if it names no solvers. Links of format 1 never do. */
export const UNNAMED_PAIR = PRODUCTION_PAIR;

/** The value of a link to a new 3D scene. */
export const NEW_IN_SPACE = "3d";

export interface Link {
  readonly kind: (typeof KINDS)[number];
  /** A name, a packed scene, the id of an autosave, or for a new scene "3d" or nothing. */
  readonly value: string;
  /** The gallery entry that a packed scene was built from. */
  readonly from?: string;
  readonly parameters?: GalleryParameters;
  /** Left out where it is the usual one for what is opened. */
  readonly mode?: Mode;
  /** Where it differs from what the scene opens with. */
  readonly setup?: Partial<SolverSetup>;
}

export function writeLink({ kind, value, from, parameters, mode, setup = {} }: Link): string {
  const options = Object.entries(setup.labOptions ?? {}).map(([name, option]) => [LAB_PREFIX + name, option]);
  const fields = {
    [kind]: value,
    from,
    ...parameters,
    mode,
    solver: setup.labSolver,
    solvers: setup.compared,
    ...Object.fromEntries(options),
  };
  const given = Object.entries(fields).filter(([, field]) => field !== undefined);
  const query = new URLSearchParams(given.map(([key, field]) => [key, String(field)]));
  return `#${query}`.replaceAll("%2C", ",").replace(/^#new=(?=&|$)/, "#new");
}

/** Throws on a bad mode, solver or option. Parameters are checked by whatever they belong to. */
export function readLink(fragment: string): Link {
  const [[kind = "", value = ""] = [], ...rest] = new URLSearchParams(fragment.replace(/^#/, ""));
  const { from, mode, solver, solvers }: Partial<Record<string, string>> = Object.fromEntries(rest);
  const values = rest
    .filter(([key]) => !RESERVED_KEYS.includes(key))
    .map(([key, text]) => [key, valueOf(text)] as const);
  const options = values.filter(([key]) => key.startsWith(LAB_PREFIX));
  return {
    kind: oneOf("kind of link", kind, KINDS),
    value,
    from,
    parameters: Object.fromEntries(values.filter((each) => !options.includes(each))) as GalleryParameters,
    mode: mode === undefined ? undefined : oneOf("mode", mode, MODES),
    setup: readSetup(
      solver,
      solvers ?? ((mode ?? kind) === "compare" ? UNNAMED_PAIR.join() : undefined),
      Object.fromEntries(options.map(([key, each]) => [key.slice(LAB_PREFIX.length), each])),
    ),
  };
}

function readSetup(
  solver: string | undefined,
  solvers: string | undefined,
  labOptions: SharedOptions,
): Partial<SolverSetup> {
  const labSolver = solver === undefined ? undefined : oneOf("lab solver", solver, LAB_SOLVER_NAMES);
  const compared = solvers?.split(",").map((name) => oneOf("solver", name, [...SOLVER_NAMES, ...LAB_SOLVER_NAMES]));
  if (compared && compared.length !== 2) throw invalidValue("solvers", "two names with a comma between", solvers);
  const { hardContact = false, ...options } = labOptions;
  if (typeof hardContact !== "boolean") throw invalidValue("hardContact", "true or false", hardContact);
  // Each solver checks the options, and some take less than others.
  for (const name of [labSolver ?? "auto", ...(compared ?? [])] as const) solverByName(name, options);
  const hasOptions = compared !== undefined || Object.keys(labOptions).length > 0;
  return { ...(labSolver && { labSolver }), ...(compared && { compared }), ...(hasOptions && { labOptions }) };
}

/** What is neither a number nor a flag stays text, so that a refusal can quote it. */
function valueOf(text: string): unknown {
  if (text === "true" || text === "false") return text === "true";
  return text === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

function oneOf<Name extends string>(what: string, name: string, names: readonly Name[]): Name {
  if (!names.includes(name as Name)) throw unknownName(what, name, names);
  return name as Name;
}
