/** Indices into a scene's lists. */
export interface Selection {
  readonly bodies: readonly number[];
  readonly joints: readonly number[];
}
