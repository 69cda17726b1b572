import { SaddleError, describeValue, suggest } from "@saddle/core/shared";

/** More names than this are not listed in a message. */
const MOST_NAMES_LISTED = 12;

/** Where a number belongs in a rising list. */
function lowerBound(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Names need not be unique. Each has its owners, as numbers in rising order. */
export class NameIndex {
  private readonly owners: Map<string, number[]> = new Map();
  /** By owner. */
  private readonly names: (string | undefined)[] = [];

  /** In place of any name that the owner had. */
  set(owner: number, name: string | undefined): void {
    this.remove(owner);
    if (name === undefined) return;
    this.names[owner] = name;
    const owners = this.owners.get(name);
    if (!owners) this.owners.set(name, [owner]);
    else owners.splice(lowerBound(owners, owner), 0, owner);
  }

  remove(owner: number): void {
    const name = this.names[owner];
    if (name === undefined) return;
    this.names[owner] = undefined;
    const owners = this.owners.get(name) as number[];
    if (owners.length === 1) this.owners.delete(name);
    else owners.splice(lowerBound(owners, owner), 1);
  }

  first(name: string): number | undefined {
    return this.owners.get(name)?.[0];
  }

  /** The one owner of a name. Throws if it has none, or several. */
  only(name: string, kind: string, path: string): number {
    const owners = this.owners.get(name) ?? [];
    if (owners.length === 1) return owners[0];
    const quoted = describeValue(name);
    if (owners.length > 1) throw new SaddleError("invalid-value", `more than one ${kind} is named ${quoted}`, path);
    const hint = this.owners.size > 0 ? ` ${suggest(name, [...this.owners.keys()], MOST_NAMES_LISTED)}` : "";
    throw new SaddleError("missing-entity", `no ${kind} is named ${quoted}.${hint}`, path);
  }
}
