// Which bouncy contacts the impact handler follows, and when each will next touch.
import { Collider, NEVER, TOUCH_GAP, Trajectory, timeOfImpact } from "../../../collision/kernels";
import { Contact, List, clamp, contacts, world } from "../../../core/kernels";
import { ELASTIC_RANGE, LEAST_CHARGE, SEARCH_WORK } from "../tolerances";
import { areBallsInStep, followPaths, timeOfBallsImpact } from "./paths";
import { ImpactQueue } from "./queue";

/** Stands for the time of a contact that is left to the solver. */
const LEFT: f64 = -1;

@unmanaged
class Forecast {
  /** Of its next touch, or NEVER, or LEFT. */
  time: f64 = 0;
  /** In this step. */
  bounces: i32 = 0;
  private padding: i32 = 0;
}

@unmanaged
export class Schedule {
  queue: ImpactQueue = new ImpactQueue();
  /** The contacts for which a time has been worked out in this step. Some are listed twice. */
  followed: List<i32> = new List<i32>();
  /** The paths of the two pieces that were last asked about. */
  a: Trajectory = new Trajectory();
  b: Trajectory = new Trajectory();
  /** In rows solved. */
  work: f64 = 0;
  /** By contact. */
  private forecasts: List<Forecast> = new List<Forecast>();

  begin(): void {
    this.queue.clear();
    this.followed.clear();
    this.work = 0;
  }

  end(): void {
    for (let i = 0; i < this.followed.length; i++) this.forecasts.zero(this.followed[i]);
  }

  /** The cheap pass loses energy, which shows more the more elastic a contact is. So work on such a contact counts for less. */
  @inline
  charge(contact: Contact, rowCount: i32): void {
    this.work += rowCount * clamp<f64>((1 - contact.restitution) / ELASTIC_RANGE, LEAST_CHARGE, 1);
  }

  /** Puts `a` and `b` on the paths of a contact's pieces. */
  followPathsOf(contact: Contact): void {
    followPaths(contact, this.a, this.b);
  }

  /** Queues the first touch of a contact from a time on. */
  add(slot: i32, from: f64, collider: Collider): void {
    const contact = contacts[slot];
    this.charge(contact, SEARCH_WORK);
    const time = from > world.dt ? NEVER : this.nextTouchOf(contact, from, collider);
    this.setTime(slot, time);
    this.followed.push(slot);
    if (time !== NEVER) this.queue.add(time, slot);
  }

  leaveToSolver(slot: i32): void {
    this.setTime(slot, LEFT);
  }

  /** Whether a time is still that of a contact's next touch. A time in the queue may have been outdated by an impact. */
  touchesAt(slot: i32, time: f64): bool {
    return slot < this.forecasts.length && this.forecasts[slot].time === time;
  }

  bouncesOf(slot: i32): i32 {
    return this.forecasts[slot].bounces;
  }

  countBounce(slot: i32): void {
    this.forecasts[slot].bounces++;
  }

  private setTime(slot: i32, time: f64): void {
    if (slot >= this.forecasts.length) this.forecasts.extendTo(slot);
    this.forecasts[slot].time = time;
  }

  private nextTouchOf(contact: Contact, from: f64, collider: Collider): f64 {
    const tolerance = touchToleranceOf(contact);
    if (areBallsInStep(contact.a, contact.b)) return timeOfBallsImpact(contact.a, contact.b, from, tolerance);
    this.followPathsOf(contact);
    return timeOfImpact(this.a, this.b, from, world.dt, 0, tolerance, collider);
  }
}

export function touchToleranceOf(contact: Contact): f32 {
  return TOUCH_GAP * contact.margin;
}
