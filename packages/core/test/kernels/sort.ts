import { List, sortByRank, sortKeys } from "../../kernels";

export { itemOf, rankOf, rankOfFloat, sortKey } from "../../kernels";

export const keys = new List<u64>();

export function pushKey(key: u64): void {
  keys.push(key);
}

export function sortWhole(): void {
  sortKeys(keys);
}

export function sortRanks(): void {
  sortByRank(keys);
}
