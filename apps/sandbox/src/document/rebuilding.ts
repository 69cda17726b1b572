// A gallery scene, built again for other parameters, with whatever the user has changed in it.
import type { GalleryParameters } from "@saddle/gallery";
import type { AnyScene } from "../dimension.js";
import { painted } from "../exhibits/exhibits.js";
import { oriented } from "./orientation.js";
import { withIndexReferences } from "./references.js";
import type { AnyEntry, Origin } from "./store.js";

export const buildEntry = (entry: AnyEntry, parameters?: GalleryParameters): AnyScene =>
  oriented({ ...painted(entry.build(parameters), entry), name: entry.title }, false);

/** `edited` has the bodies and joints that `origin` gave it, but for the joints' user data, where the keys of motors are. */
export function rebuilt(edited: AnyScene, origin: Origin, parameters: GalleryParameters): AnyScene {
  const [before, after] = [origin.parameters, parameters].map((each) => buildEntry(origin.entry, each));
  const { bodies, joints } = withIndexReferences(after);
  const settings = carried(before.settings, edited.settings, after.settings);
  const hasSettings = Object.keys(settings).length > 0;
  return {
    ...carried(headingOf(before), headingOf(edited), headingOf(after)),
    ...(hasSettings && { settings }),
    bodies,
    joints: joints?.map((joint, index) => {
      const { type, name, userData } = edited.joints?.[index] ?? {};
      return userData !== undefined && type === joint.type && name === joint.name ? { ...joint, userData } : joint;
    }),
  };
}

const headingOf = (scene: AnyScene): object => ({
  ...scene,
  bodies: undefined,
  joints: undefined,
  settings: undefined,
});

/** `fresh`, with each property in which `own` differs from `stock` set, or removed, as it is in `own`. */
function carried(stock: object = {}, own: object = {}, fresh: object = {}): object {
  const [was, is, next] = [stock, own, fresh].map((table) => new Map(Object.entries(table)));
  for (const key of new Set([...was.keys(), ...is.keys()])) {
    if (JSON.stringify(was.get(key)) !== JSON.stringify(is.get(key))) next.set(key, is.get(key));
  }
  return Object.fromEntries([...next].filter(([, value]) => value !== undefined));
}
