// The links to what is on show: the one in the address bar, and the one to give to others.
import type { GalleryParameter, GalleryParameters } from "@saddle/gallery";
import { dimensions, origin, revision, scene } from "../document/store.js";
import { openedDemo } from "../run/sessions.js";
import { openingSetup, setup, type SolverSetup } from "../run/setup.js";
import { isSamePair } from "../run/solver-choice.js";
import { comparedSolvers, pairBySize } from "../run/solvers.js";
import { mode, type Mode } from "../state.js";
import { currentDraft } from "./autosave.js";
import { NEW_IN_SPACE, UNNAMED_PAIR, type Link } from "./link.js";
import { packScene } from "./packing.js";

function changed(
  values: GalleryParameters,
  definitions?: Readonly<Record<string, GalleryParameter>>,
): GalleryParameters {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== definitions?.[name].default));
}

function changedSetup(): Partial<SolverSetup> {
  const usual = openingSetup(origin.value?.entry).compared ?? pairBySize.value;
  const implied = mode.value === "compare" ? UNNAMED_PAIR : usual;
  return { ...setup.value, compared: isSamePair(comparedSolvers.value, implied) ? undefined : comparedSolvers.value };
}

const showing = (usual: Mode): Pick<Link, "mode" | "setup"> => ({
  mode: mode.value === usual ? undefined : mode.value,
  setup: changedSetup(),
});

/** For the address bar, where the user's own work goes by the id of its autosave. */
export function addressLink(): Link {
  const [saved, built] = [currentDraft.value?.claim.id, origin.value];
  if (mode.value === "demo" && openedDemo.value) {
    const { demo, parameters } = openedDemo.value;
    return {
      kind: saved ? "saved" : "demo",
      value: saved ?? demo.name,
      parameters: changed(parameters, demo.parameters),
    };
  }
  if (saved) return { kind: "saved", value: saved, ...showing(revision.value.demo ? "demo" : "build") };
  if (!built) return { kind: "new", value: dimensions.value === 3 ? NEW_IN_SPACE : "", ...showing("build") };
  const comparing = mode.value === "compare";
  return {
    kind: comparing ? "compare" : "gallery",
    value: built.entry.name,
    parameters: changed(built.parameters, built.entry.parameters),
    ...showing(comparing ? "compare" : "run"),
  };
}

/** One that opens the same in any browser. */
export function portableLink(): Link {
  const [link, built] = [addressLink(), origin.value];
  if (link.kind !== "saved" && link.kind !== "new") return link;
  const sliders = built && { from: built.entry.name, parameters: changed(built.parameters, built.entry.parameters) };
  return { kind: "scene", value: packScene(scene.value), ...sliders, ...showing("build") };
}
