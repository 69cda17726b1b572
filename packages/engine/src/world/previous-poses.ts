import type { CoreState } from "@saddle/core/shared";

/** The `Body` poses from before the last step of an `advance`. */
export class PreviousPoses {
  /** In the order of `names`, by entity id. */
  readonly columns: Float64Array[];
  private readonly names: readonly string[];
  private count: number = 0;

  /** `names` are those of the columns that make up a pose. */
  constructor(names: readonly string[]) {
    this.names = names;
    this.columns = names.map(() => new Float64Array());
  }

  record({ bodies }: CoreState): void {
    this.names.forEach((name, i) => {
      const { items, length } = bodies.list(name);
      if (this.columns[i].length < length) this.columns[i] = new Float64Array(items.length);
      this.columns[i].set(items.subarray(0, length));
      this.count = length;
    });
  }

  has(body: number): boolean {
    return body < this.count && !Number.isNaN(this.columns[0][body]);
  }

  /** For a body that is new or was teleported, which should not be seen to fly in. */
  forget(body: number): void {
    if (body < this.count) this.columns[0][body] = NaN;
  }

  clear(): void {
    this.count = 0;
  }
}
