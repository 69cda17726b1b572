// How much an island needs more than the dual solver's plain step: the errors that that would leave, each as a share of
// its thinner body, added up. A link that bears a force gives by an amount that follows from it, whether the force is
// a weight, a lever's, a spin's or a motor's, and whichever solver found it. One that bears none yet is judged by what
// is about to land on it. A link that turns is in error by the square of the angle.
import { RELEASE_GAP } from "../../../collision/kernels";
import { Contact, MAX_POINTS, Motion, greater, lesser, motions, world } from "../../../core/kernels";
import { centerResponseOf, dualDepthOf, pointResponseOf } from "../rows/deflection";
import { HIT_SPEED, NOMINAL_GRAVITY, RESTING_SPEED } from "../tolerances";
import { BLUR_SPEED, BLUR_TIME, FULL_SIZE, HEAVY_RATIO, MAX_TURN, VISIBLE_ERROR } from "./constants";

/** An error under the heaviest of loads counts this many times. */
const MOST_VISIBILITY: f64 = 2;

@unmanaged
export class Need {
  /** The measure of need: what can be seen of the errors, link by link. */
  seen: f64 = 0;
  /** The same with the errors that show only when they are added up. */
  deflection: f64 = 0;
  /** The deepest that a hit is about to go. */
  hit: f64 = 0;
  /** The error that only shorter slices would remove. */
  bend: f64 = 0;
  /** The greatest angle through which a link turns. */
  turn: f64 = 0;
  /** The greatest speed of any body. */
  private speed: f64 = 0;
  /** Twice the energy of the bodies' motion, and twice what the dual solver's links would hold as springs. */
  private kinetic: f64 = 0;
  private elastic: f64 = 0;
  private mass: f64 = 0;
  private heaviest: f64 = 0;
  /** The body with the most energy, which any hit may have behind it. */
  private hitterMass: f64 = 0;
  private hitterSpeed: f64 = 0;

  /** The joints' deflections added up, m, and what motion would hide of them one by one, as `deflection` and as `seen`. */
  private stretch: f64 = 0;
  private hiddenDeflection: f64 = 0;
  private hiddenSeen: f64 = 0;

  clear(): void {
    this.stretch = this.hiddenDeflection = this.hiddenSeen = 0;
    this.seen = this.deflection = this.hit = this.bend = this.turn = 0;
    this.speed = this.kinetic = this.elastic = this.mass = this.heaviest = this.hitterMass = this.hitterSpeed = 0;
  }

  /** How much of an error the island's motion lets be seen. */
  get stillness(): f64 {
    return 1 / (1 + this.speed / (BLUR_SPEED * world.meter));
  }

  get isResting(): bool {
    return this.speed < RESTING_SPEED * world.meter && this.hit < VISIBLE_ERROR && this.turn < MAX_TURN;
  }

  /** A hit is over too soon for its depth to show, but the rebound does: of one to come, or of the energy that one has stored. */
  get rebound(): f64 {
    const stored = this.kinetic > 0 ? this.elastic / (this.elastic + this.kinetic) : 0;
    const share = stored * min(1, this.speed / (HIT_SPEED * world.meter));
    return max(this.hit, share * share);
  }

  /** Whether there is anything to see, once the links are in. */
  get isVisible(): bool {
    return max(this.deflection, this.hit) > VISIBLE_ERROR || this.turn > MAX_TURN;
  }

  /** The bodies come before the links. */
  addBody(body: i32): void {
    const speed = motions[body].startSpeed;
    const mass = motions[body].mass;
    this.speed = greater(this.speed, speed);
    this.mass += mass;
    this.kinetic += mass * speed * speed;
    if (mass * speed * speed <= this.hitterMass * this.hitterSpeed * this.hitterSpeed) return;
    this.hitterMass = mass;
    this.hitterSpeed = speed;
  }

  /** For a body that may come to rest its weight on the others. */
  addWeight(body: i32): void {
    this.heaviest = greater(this.heaviest, motions[body].mass);
  }

  ignoreHits(): void {
    this.hitterMass = 0;
  }

  /**
   * Among bodies of like mass a link's deflection passes as they move. Under one that outweighs the link's own by `ratio`, it
   * stores energy and throws it back, which no motion hides.
   */
  @inline
  addDeflection(share: f64, ratio: f64): void {
    const visibility = greater(this.stillness, lesser<f64>(ratio / HEAVY_RATIO - 1, MOST_VISIBILITY));
    this.deflection += visibility * share;
    this.seen += visibility * greater<f64>(0, share - VISIBLE_ERROR);
  }

  /** `response` is the link's J M⁻¹ Jᵀ. No more of the heaviest body counts than the force could be the weight of. */
  @inline
  addLoad(force: f64, response: f64, deflection: f64, scale: f64): void {
    this.elastic += force * deflection;
    this.addDeflection(deflection / scale, response * lesser(this.heaviest, force / (NOMINAL_GRAVITY * world.meter)));
  }

  /** For a joint that gives by a length, after `addLoad`. */
  addStretch(deflection: f64, scale: f64): void {
    this.stretch += deflection;
    this.hiddenDeflection += (1 - this.stillness) * (deflection / scale);
    this.hiddenSeen += (1 - this.stillness) * greater<f64>(0, deflection / scale - VISIBLE_ERROR);
  }

  /** Joints add up their deflections along a chain, and motion hides only so much of that. */
  showStretch(): void {
    if (this.stretch === 0) return;
    const shown = this.stretch / (this.stretch + this.speed * BLUR_TIME);
    this.deflection += shown * shown * this.hiddenDeflection;
    this.seen += shown * shown * this.hiddenSeen;
  }

  addTurn(angle: f64): void {
    this.turn = greater(this.turn, angle);
    this.bend += (angle * angle) / 2;
  }

  /** Returns its depth. Until it bears a force it is taken to carry the body above it, or a share of the whole island if that is more. */
  addContact(contact: Contact, share: f64): f64 {
    const response = centerResponseOf(contact);
    if (contact.isLoaded) {
      // A stiffer tier stops a hit sooner, and so with more force. The mean over the step does not depend on the tier.
      const force = min<f64>(contact.normalForce, contact.impulse / world.dtBefore);
      const depth = (loadedDepthOf(contact) * force) / contact.normalForce;
      this.addLoad(force, response, depth, scaleOf(contact));
      return depth;
    }
    const closing = max(0, closingSpeedOf(contact));
    if (contact.separation > closing * world.dt + RELEASE_GAP * contact.margin) return 0;
    const depthPerForce: f64 = dualDepthOf(contact, 1, response);
    const weight =
      abs(contact.normalGravity) *
      max(
        share * this.mass,
        min(this.heaviest, motions[contact.normalGravity < 0 ? contact.b.body : contact.a.body].mass),
      );
    this.addLoad(weight, response, depthPerForce * weight, scaleOf(contact));
    // The contact is a spring that takes up the hit's energy.
    const depthPerRootMass = sqrt(depthPerForce) / scaleOf(contact);
    const hitter = hitterOf(contact).mass;
    this.hit = greater(this.hit, min(closing, this.hitterSpeed) * sqrt(this.hitterMass) * depthPerRootMass);
    if (this.hitterMass > 0) this.addDeflection(closing * sqrt(hitter) * depthPerRootMass, hitter * response);
    return depthPerForce * weight;
  }
}

function scaleOf(contact: Contact): f64 {
  return min<f64>(contact.size, FULL_SIZE * world.meter);
}

/** @inline */
export function closingSpeedOf(contact: Contact): f64 {
  return contact.centersClosingSpeed(motions[contact.a.body], motions[contact.b.body]);
}

/** The motion that brings more of the closing speed. */
function hitterOf(contact: Contact): Motion {
  const a = motions[contact.a.body];
  const b = motions[contact.b.body];
  return contact.isAClosingFaster(a, b) ? a : b;
}

function loadedDepthOf(contact: Contact): f64 {
  let depth: f32 = 0;
  for (let point = 0; point < MAX_POINTS; point++)
    depth = greater(depth, dualDepthOf(contact, contact.forces[point], pointResponseOf(contact, point)));
  return depth;
}
