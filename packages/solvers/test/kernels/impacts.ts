import { List } from "../../../core/kernels";
import { Impact, PassedImpulse, measureImpact, resolveImpact } from "../../kernels/impacts/impact";
import { ImpactQueue } from "../../kernels/impacts/queue";
import { reported } from "./mailbox";

const queue = new ImpactQueue();
const impact = new Impact();
const passed = new List<PassedImpulse>();

export function enqueue(time: f64, contact: i32): void {
  queue.add(time, contact);
}

/** Reports the time and the contact, or nothing if the queue is empty. */
export function dequeue(): void {
  if (queue.isEmpty) return;
  reported.push(queue.first.time);
  reported.push(queue.first.contact);
  queue.removeFirst();
}

/** Returns the normal impulse. */
export function hit(contact: i32, time: f64): f64 {
  measureImpact(contact, 0, time, impact);
  resolveImpact(contact, time, impact, passed);
  return impact.impulse;
}
