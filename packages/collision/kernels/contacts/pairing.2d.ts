import { List } from "../../../core/kernels";
import { addContact } from "./contacts";

/* eslint-disable @typescript-eslint/no-unused-vars -- Its twin in space needs the scratch. */
/** Makes the contact of two pieces whose boxes have come to overlap. */
export function pairPieces(first: i32, second: i32, scratch: List<i32>): void {
  addContact(first, second);
}
