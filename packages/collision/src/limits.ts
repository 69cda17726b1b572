/** World units. Sizes stay well inside what f32 can square. */
export const MIN_SIZE = 1e-9;
export const MAX_SIZE = 1e9;
