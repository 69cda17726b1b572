// Those that only a character in space has. The kernels' own are in collision's clearance.ts.

/** Skins. The gap is restored once it is short by this much. Above what the kernels let an edge come nearer by. */
export const SKIN_SLACK = 0.025;

/** The most surfaces that one part of a move meets. On a fine mesh, or on stairs at a run, a walk may change its ground this often. */
export const MAX_TURNS = 32;
