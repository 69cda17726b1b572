import { SaddleError, describeValue, suggest } from "@saddle/core/shared";

/** More names than this are not listed in a message. */
const MOST_NAMES_LISTED = 12;

/** Where a number belongs in a rising list. */
function placeIn(rising: readonly number[], value: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Names need not be unique. Each has its bearers, as numbers in rising order. */
export class NameIndex {
  private readonly bearers: Map<string, number[]> = new Map();
  /** By bearer. */
  private readonly names: (string | undefined)[] = [];

  /** In place of any name that the bearer had. */
  set(bearer: number, name: string | undefined): void {
    this.remove(bearer);
    if (name === undefined) return;
    this.names[bearer] = name;
    const bearers = this.bearers.get(name);
    if (!bearers) this.bearers.set(name, [bearer]);
    else bearers.splice(placeIn(bearers, bearer), 0, bearer);
  }

  remove(bearer: number): void {
    const name = this.names[bearer];
    if (name === undefined) return;
    this.names[bearer] = undefined;
    const bearers = this.bearers.get(name) as number[];
    if (bearers.length === 1) this.bearers.delete(name);
    else bearers.splice(placeIn(bearers, bearer), 1);
  }

  first(name: string): number | undefined {
    return this.bearers.get(name)?.[0];
  }

  /** The one bearer of a name. Throws if it has none, or several. */
  only(name: string, kind: string, path: string): number {
    const bearers = this.bearers.get(name) ?? [];
    if (bearers.length === 1) return bearers[0];
    const quoted = describeValue(name);
    if (bearers.length > 1) throw new SaddleError("invalid-value", `more than one ${kind} is named ${quoted}`, path);
    const hint = this.bearers.size > 0 ? ` ${suggest(name, [...this.bearers.keys()], MOST_NAMES_LISTED)}` : "";
    throw new SaddleError("missing-entity", `no ${kind} is named ${quoted}.${hint}`, path);
  }
}
