import { List } from "../../../core/kernels";

@unmanaged
export class QueuedImpact {
  time: f64 = 0;
  contact: i32 = 0;
  private padding: i32 = 0;

  @inline
  isBefore(time: f64, contact: i32): bool {
    return this.time < time || (this.time === time && this.contact < contact);
  }
}

/** A binary heap of the impacts to come, earliest first, and by slot where they tie. */
@unmanaged
export class ImpactQueue {
  private heap: List<QueuedImpact> = new List<QueuedImpact>();

  get isEmpty(): bool {
    return this.heap.length === 0;
  }

  get first(): QueuedImpact {
    return this.heap[0];
  }

  clear(): void {
    this.heap.clear();
  }

  add(time: f64, contact: i32): void {
    const heap = this.heap;
    let place = heap.length;
    heap.append();
    for (; place > 0 && !heap[(place - 1) >> 1].isBefore(time, contact); place = (place - 1) >> 1)
      heap[place] = heap[(place - 1) >> 1];
    heap[place].time = time;
    heap[place].contact = contact;
  }

  removeFirst(): void {
    const heap = this.heap;
    const last = heap.pop();
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && heap[child + 1].isBefore(heap[child].time, heap[child].contact)) child++;
      if (last.isBefore(heap[child].time, heap[child].contact)) break;
      heap[place] = heap[child];
      place = child;
    }
    if (heap.length > 0) heap[place] = last;
  }
}
