// Lengths and speeds are in metres and seconds, and are scaled by `world.meter` where they are used. The thickness
// is that of the thinner body.
import { DIMENSIONS } from "../../core/kernels";

// Sleep

/** m/s, at the body's farthest point. Bodies under a quarter of a metre across get less, in proportion. */
export const SLEEP_SPEED: f32 = 0.01;
export const SLEEP_FULL_SIZE: f32 = 0.25;

/** s. An island sleeps once all its bodies have been that slow for this long. */
export const SLEEP_DELAY: f32 = 0.5;

/** A slow body that speeds up by this factor is starting to topple or slide, and its delay begins again. */
export const SLEEP_SPEED_UP: f32 = 1.25;

/** Of the sleep speed. Changes below this are the solvers' noise. An island that rests on nothing gets its square. */
export const SLEEP_NOISE: f32 = 0.02;

/** m/s. Faster than this, the solvers' f32 squares would overflow, so the body is set aside. */
export const MAX_SPEED: f64 = 1e12;

// Impacts

/** s. Nothing bounces at less than the speed that gravity gives in this time: along the normal, and in any direction. */
export const BOUNCE_FALL_TIME: f64 = 0.045;
export const BOUNCE_LEVEL_TIME: f64 = 0.005;

/** m/s. Slower than this, closing is rounding error. It also ends an inelastic collapse. */
export const LEAST_BOUNCE: f64 = 1e-6;

/** m/s. A restitution above 1 adds speed up to this rebound: far beyond any game's, and well within what a step can follow. */
export const MAX_BOOSTED_SPEED: f64 = 100;

/** A contact that carries this share of its lighter body's weight is a support, and does not bounce. */
export const SUPPORT_SHARE: f64 = 0.1;

/** Of the contact margin. A second point this much further away is hit at the same instant as the first. */
export const FLAT_HIT: f32 = 0.01;

/** Of a radian, or of the thinner body's thickness. A joint this near its limit is at it, and passes an impact on. */
export const LIMIT_REACH: f64 = 0.01;

/** An impact is passed on through supports and joints to at most this many bodies. The solver deals with the rest. */
export const MAX_IMPACT_BODIES: i32 = 16;

/** Of the closing speed. An impact's rows are iterated until none changes by more. */
export const IMPACT_TOLERANCE: f64 = 1e-10;

/** The same where it passes on through other links, which converges slowly. A free elastic body adds up its errors, and a held one does not. */
export const HELD_IMPACT_TOLERANCE: f64 = 1e-5;

/** A contact bounces at most this many times ÷ (1 − restitution) in a step. Only one that is being crushed has speed left by then. */
export const MAX_LOSSY_BOUNCES: f64 = 8;

/** Rows solved, for one impact and for a whole step. A search for a time of touch counts as `SEARCH_WORK` rows. In space each takes twice as long. */
export const MAX_IMPACT_WORK: i32 = 12000;
export const STEP_WORK: f64 = DIMENSIONS === 2 ? 16000 : 8000;
export const STEP_WORK_PER_BODY: f64 = DIMENSIONS === 2 ? 4 : 2;
export const SEARCH_WORK: i32 = 20;

/** Work on a contact whose restitution is within this of 1 counts in proportion, down to the least share. */
export const ELASTIC_RANGE: f64 = 0.2;
export const LEAST_CHARGE: f64 = 0.04;

// Joints

/** In radii of gyration. A body with a joint further off than this is given more inertia. */
export const MAX_LEVER: f64 = 100;

/** Of the load that breaks a joint. It gives way to more within a step, as a blow is over in one of four substeps. */
export const OVERLOAD: f64 = 4;

// The dual solver

/**
 * Cycles a substep: 40 Hz at the defaults in the plane, where softer lets a column of 15 fall, and 60 Hz makes a tall pyramid
 * jitter. In space it is 44 Hz, which holds a column of 20, and at 53 Hz one of four never stops rocking.
 */
export const CONTACT_FREQUENCY: f64 = DIMENSIONS === 2 ? 1.0 / 6.0 : 0.185;
export const CONTACT_DAMPING_RATIO: f64 = 10;

/** Against what cannot move, a contact can be this many times higher in frequency and stay calm. */
export const GROUND_STIFFENING: f64 = 2;

/** Of a contact point's response. The two points are taken to differ by this much at least, as they may be in one place. */
export const LEAST_INDEPENDENCE: f32 = 0.01;

/** Cycles a substep: a quarter is the most that a substep can follow. */
export const JOINT_FREQUENCY: f64 = 0.25;
export const JOINT_DAMPING_RATIO: f64 = 2;

/** After the last substep, a gap counts as this many times as wide: what is about to close it may yet stop short. */
export const LAST_GAP_FACTOR: f64 = 16;

/** When steps get shorter, the one that stiffness is made for shrinks by this factor each step. At once, a pile's sag would fire it. */
export const STIFFENING_RATE: f64 = 0.95;

/** A force is carried into a step as if that were at most this many times as long as the last. A very short step's forces are mostly noise. */
export const MAX_CARRY: f64 = 2;

/**
 * A structure that has just been built has no forces, and falls and rocks while the solver looks for them. So its first step is
 * rehearsed up to this often, within this many solves of a contact. In the plane, where a manifold is solved exactly, it rocks less.
 */
export const MOST_REHEARSALS: i32 = DIMENSIONS === 2 ? 0 : 16;
export const REHEARSAL_WORK: i32 = 8000;

/** m/s. Overlap is pushed out no faster. */
export const MAX_PUSH_SPEED: f64 = 3;

// Tiers

/** A step is cut into at most 2 to this power slices. */
export const MAX_HALVINGS: i32 = 4;

/** rad. In space, the primal solver turns a jointed body no further in one slice. A hinge starts to wobble at about twice this. */
export const MAX_PRIMAL_TURN: f64 = 0.6;

/** Of the thickness. The dual solver is handed no force under which it would give further than this. */
export const MOST_CARRIED_STRAIN: f64 = 0.25;

/** m/s. An island with nothing faster is handed over with its forces. */
export const RESTING_SPEED: f64 = 0.25;

/** Of the thickness. A preload is no more than this, as it would spring back if the load went. */
export const MOST_PRELOAD: f64 = 0.05;

/** Of the thickness. A heap that is loaded with a deeper contact was made in overlap, and has not sagged so far. */
export const DEEPEST_SAG: f64 = 0.5;

/** Of a step's free fall. A loaded heap has its forces again once no body gains more speed than this. */
export const BALANCED_SHARE: f64 = 1e-3;
/** If one still gains this much after the last solve, the heap was not at rest. */
export const UNBALANCED_SHARE: f64 = 0.25;
export const MAX_RECOVERY_SOLVES: i32 = 100;

// The correction

/** Of the thickness. An error this small cannot be seen, and is not corrected. */
export const SETTLED_ERROR: f32 = 0.002;

/** Slack that is left to fade keeps this much of itself each step, which spreads it over about a second. */
export const SLACK_FADE: f32 = 0.98;

/** Of the thickness. Fading ends here. */
export const LEAST_SLACK: f32 = 1e-6;

/** Of the thickness. A joint's error is left to the solver below this. It is finer than a contact's, as a chain adds up its links. */
export const SETTLED_JOINT_ERROR: f64 = 0.0005;

/** Of the thickness. Along a chain or through a pile the correction is slow to remove the last of an error, so this much is left to fade. */
export const SLIGHT_ERROR: f32 = 0.05;

/** Of the thickness. So much of a softer tier's sag is left to fade, as the stiffer one lifts its load. */
export const FADED_SAG: f32 = 0.25;

/** Of the thickness, or rad. A step corrects a link by no more, so that nothing is moved through anything; or by this share of a larger error. */
export const CORRECTION_STRIDE: f64 = 0.2;

/** Of the error that is left on it. A body that would move less than this is wedged, and stays where it is. */
export const WEDGED_SHARE: f64 = 0.05;

/** Rows that a step's correction may visit, within these numbers of passes. */
export const CORRECTION_WORK: i32 = 1500;
export const LEAST_CORRECTION_PASSES: i32 = 6;
export const MOST_CORRECTION_PASSES: i32 = 64;

/** A joint's error weighs this many times as much as a displacement of its whole group, and a wall's so many times more again. */
export const CLOSING_WEIGHT: f64 = 1e4;
export const WALL_WEIGHT: f64 = 100;

/** Solves in which to find the tensions of a group that is being closed. Most take two. */
export const MAX_CLOSING_SOLVES: i32 = 6;

/** rad. Closing turns nothing further in a step: a lever's end is then an eighth of its length off the straight line. */
export const MAX_CLOSING_TURN: f64 = 0.5;

// The primal solver

/** A rigid row's damping × dt, in masses of its island. A contact that bears the whole island sinks 0.03 mm. */
export const RIGID_WEIGHT: f64 = 100;

/** A lock on an angle is this many times as stiff again, since a small turn moves the far end of a beam a long way. */
export const ANGLE_STIFFENING: f64 = 100;

/** Steps over which a rigid row closes its error. In one, a chain that snaps taut gains energy. */
export const CORRECTION_STEPS: f64 = 2;

/** m/s. Overlap is pushed out with at most this speed, which adds up along a stack; the rest is displacement. */
export const CREEP_SPEED: f64 = 0.002;

/** m/s. A contact that closes faster than this is a hit, and not a load. */
export const HIT_SPEED: f64 = 1;

/** m. Thinner bodies creep more slowly, in proportion. */
export const CREEP_FULL_SIZE: f64 = 0.02;

/** Of the thickness. An error beyond this is left to the correction. */
export const ALLOWED_ERROR: f64 = 0.005;

/** m/s². A motor's force stiffens the island as a mass of that weight under this gravity would, up to this many times its own. */
export const NOMINAL_GRAVITY: f64 = 10;
export const MOST_DRIVE_STIFFENING: f64 = 1e6;

/** Warm Newton has converged when each body's unbalanced impulse is under this speed (m/s) × its mass … */
export const RESIDUAL_SPEED: f64 = 1e-3;

/** … plus this share of the impulses on it. */
export const RESIDUAL_SHARE: f64 = 1e-2;
export const MAX_NEWTON_ITERATIONS: i32 = 4;

/** m/s. The barrier iteration's tolerance at rest. Any looser, and warm Newton does not take over again. */
export const FINEST_TOLERANCE: f64 = 1e-5;

/** In motion its tolerance is this share of the island's top speed, up to the coarsest (m/s). */
export const SPEED_TOLERANCE: f64 = 1e-3;
export const COARSEST_TOLERANCE: f64 = 1e-3;

/** Once its gap is closed, a few rows go on changing for as many iterations again. In full motion they may be this many times further out. */
export const MOVING_LENIENCY: f64 = 14;
export const MAX_BARRIER_ITERATIONS: i32 = 60;

/** Of a contact's arms and size. Its separation is worked out in f32, and may be wrong by this much. */
export const SEPARATION_ROUNDING: f64 = 5e-7;

/** rad, a power of two. In a large island, contacts' directions are rounded to this. */
export const DIRECTION_GRAIN: f64 = 1.0 / 65536;

/** m/s. A change of velocity below this is the rounding of a solve. */
export const LEAST_PUSH: f64 = 1e-9;

/** Of an island's kinetic energy. A solve may add this much, which is what a step's rounding and arcs come to. */
export const ENERGY_ALLOWANCE: f64 = 1e-5;

/** m/s. An island is solved again if the bending of its joints' paths was misjudged by more than this. */
export const CURVATURE_TOLERANCE: f64 = 1e-4;

/** The cosine from which a contact's normal is that of a face: 1, but for the rounding of a few f32 products. */
export const ON_FACE: f32 = 1 - 1e-6;
