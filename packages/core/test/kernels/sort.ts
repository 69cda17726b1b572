import { Keys } from "../../kernels";

export { itemOf, rankOf, rankOfFloat, sortKey } from "../../kernels";

export const keys = new Keys();

export function pushKey(key: u64): void {
  keys.push(key);
}

export function sortWhole(): void {
  keys.sort();
}

export function sortRanks(): void {
  keys.sortByRank();
}
