/** Indices into a scene's lists. */
export interface Selection {
  readonly bodies: readonly number[];
  readonly joints: readonly number[];
}

const KINDS = ["bodies", "joints"] as const;

export const includes = (whole: Selection, part: Selection): boolean =>
  KINDS.every((kind) => part[kind].every((index) => whole[kind].includes(index)));

export const combine = (a: Selection, b: Selection): Selection => ({
  bodies: [...new Set([...a.bodies, ...b.bodies])],
  joints: [...new Set([...a.joints, ...b.joints])],
});

/** The selection with an item added, or taken out if it was in. */
export function toggled(whole: Selection, item: Selection): Selection {
  if (!includes(whole, item)) return combine(whole, item);
  const [bodies, joints] = KINDS.map((kind) => whole[kind].filter((index) => !item[kind].includes(index)));
  return { bodies, joints };
}
