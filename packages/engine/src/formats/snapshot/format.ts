// A snapshot is a copy of the kernels' saved lists, behind a directory that names the durable columns among them.
// The build that wrote it copies the lists straight back; any other reads those columns and builds the world again.
//
//   header      "SDDL", format version, length, checksum of the rest     4 × u32, little-endian
//   sizes       the directory's bytes, and the number of lists           2 × u32
//   lists       each one's length and stride                             2 × u32 each
//   directory   JSON
//   data        the lists. It and each of them starts at a multiple of 16 bytes.
import { type AnyKernels, EntityKind, ListView, SaddleError, invalidValue } from "@saddle/core/shared";
import type { Space } from "../../world/space.js";
import type { EngineState } from "../../world/state.js";
import { bulkChecksum } from "./checksum.js";

const SNAPSHOT_VERSION = 1;

const MAGIC = 0x4c444453;
const HEADER_BYTES = 16;
const TABLE_START = HEADER_BYTES + 8;

/** The kinds of entity in a snapshot, and the groups of columns that hold them. */
export const ENTITY_GROUPS = [
  [EntityKind.Body, "bodies"],
  [EntityKind.Shape, "shapes"],
  [EntityKind.Joint, "joints"],
] as const;

type NumberType = "u8" | "i32" | "f64";

interface Directory {
  /** The build of the kernels that wrote it. */
  kernels: string;
  /** Default 2. */
  dimensions?: number;
  columns: Record<string, [list: number, offset: number, type: NumberType] | undefined>;
}

export interface StoredList {
  length: number;
  stride: number;
  bytes: Uint8Array;
}

/** A snapshot that has been found whole. */
export interface OpenSnapshot {
  /** This build wrote it. */
  isNative: boolean;
  dimensions: number;
  lists: StoredList[];
  /** A durable column's numbers. */
  column(name: string): number[];
  /** The bytes of all the definitions. */
  definitions: Uint8Array;
}

function aligned(bytes: number): number {
  return Math.ceil(bytes / 16) * 16;
}

const savedListsByKernels = new WeakMap<AnyKernels, ListView[]>();

function savedListsOf({ kernels, heap }: EngineState): ListView[] {
  const lists =
    savedListsByKernels.get(kernels) ??
    Array.from({ length: kernels.savedListCount() }, (_, i) => new ListView(heap, kernels.savedListAt(i)));
  savedListsByKernels.set(kernels, lists);
  return lists;
}

/** Those of the `Body` component. */
export function durableColumnsOf({ columns }: Space): string[] {
  return [...columns.pose, ...columns.velocity, "mass", ...columns.inertia];
}

/** These names, and what they mean, are the format. Later releases may add to them, but never take one away. */
function describeColumns(state: EngineState): Directory["columns"] {
  const { kernels, space } = state;
  const columns: Directory["columns"] = {};
  const add = (name: string, list: ListView, offset: number, type: NumberType): void => {
    columns[name] = [savedListsOf(state).findIndex(({ address }) => address === list.address), offset, type];
  };
  const offsets = space.binary.offsets();
  const addFields = (group: "world" | "bodies" | "shapes" | "joints", types: Record<string, NumberType>): void => {
    const list = group === "world" ? kernels.worlds : kernels[group];
    for (const [name, type] of Object.entries(types)) add(`${group}.${name}`, list, offsets[group][name], type);
  };
  const identity = { entity: "i32", definition: "i32" } as const;
  const ofSpace = Object.fromEntries(space.durable.fields.map((name) => [name, "f64" as const]));
  add("definitions", kernels.definitionBytes, 0, "u8");
  addFields("world", { definition: "i32", time: "f64", timeOwed: "f64", stepCount: "i32" });
  addFields("bodies", { ...identity, borrowed: "u8", ...ofSpace, firstShape: "i32" });
  addFields("shapes", { ...identity, next: "i32", digest: "i32" });
  addFields("joints", identity);
  space.durableJoints?.describe(state, add);
  for (const name of durableColumnsOf(space)) add(`Body.${name}`, state.bodies.list(name), 0, "f64");
  return columns;
}

/** The same for every world of a space. */
const directories = new Map<Space, Uint8Array>();

function directoryOf(state: EngineState): Uint8Array {
  const { space } = state;
  const origin = { kernels: space.binary.fingerprint, dimensions: space.planner.dimensions };
  const directory =
    directories.get(space) ?? new TextEncoder().encode(JSON.stringify({ ...origin, columns: describeColumns(state) }));
  directories.set(space, directory);
  return directory;
}

function checksumOf(state: EngineState, bytes: Uint8Array): number {
  return bulkChecksum(state, bytes.subarray(HEADER_BYTES));
}

/** The buffers that snapshots were written to. Any other may hold more than the snapshot that it was given with. */
const ownBuffers = new WeakSet<ArrayBufferLike>();

/** Of a snapshot's size. A buffer that will be used again has room for the world to gain some contacts. */
const HEADROOM = 1.125;

function bytesFor(size: number, spent: Uint8Array | undefined): Uint8Array {
  const fits = spent && ownBuffers.has(spent.buffer) && spent.buffer.byteLength >= size;
  const buffer = fits ? spent.buffer : new ArrayBuffer(spent ? aligned(size * HEADROOM) : size);
  ownBuffers.add(buffer);
  return new Uint8Array(buffer, 0, size);
}

function checkBytes(value: Uint8Array, path: string): void {
  if (!ArrayBuffer.isView(value) || value.BYTES_PER_ELEMENT !== 1) throw invalidValue(path, "a Uint8Array", value);
}

export function writeSnapshot(state: EngineState, spent?: Uint8Array): Uint8Array {
  if (spent !== undefined) checkBytes(spent, "spent");
  const directory = directoryOf(state);
  const lists = savedListsOf(state);
  const directoryStart = TABLE_START + 8 * lists.length;
  let offset = aligned(directoryStart + directory.length);
  const bytes = bytesFor(
    lists.reduce((size, list) => size + aligned(list.length * list.stride), offset),
    spent,
  ).fill(0, 0, offset);
  const view = new DataView(bytes.buffer);
  bytes.set(directory, directoryStart);
  lists.forEach(({ data, length, stride }, i) => {
    view.setUint32(TABLE_START + 8 * i, length, true);
    view.setUint32(TABLE_START + 8 * i + 4, stride, true);
    const size = length * stride;
    bytes.set(state.heap.bytes.subarray(data, data + size), offset);
    bytes.fill(0, offset + size, offset + aligned(size));
    offset += aligned(size);
  });
  [MAGIC, SNAPSHOT_VERSION, bytes.length, 0, directory.length, lists.length].forEach((word, i) =>
    view.setUint32(4 * i, word, true),
  );
  view.setUint32(12, checksumOf(state, bytes), true);
  return bytes;
}

export function damaged(cause: string): SaddleError {
  return new SaddleError("malformed-file", cause, "snapshot");
}

/** Throws unless the bytes are a whole snapshot of a version that this release reads. */
function checkHeader(state: EngineState, bytes: Uint8Array, view: DataView): void {
  if (bytes.length >= 4 && view.getUint32(0, true) !== MAGIC) throw damaged("these bytes are not a Saddle snapshot");
  if (bytes.length < TABLE_START) throw damaged(`is truncated: it has only ${bytes.length} bytes`);
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version > SNAPSHOT_VERSION) {
    const message = `has format version ${version}, and this release reads up to ${SNAPSHOT_VERSION}; update saddle-physics`;
    throw new SaddleError("unsupported", message, "snapshot");
  }
  if (bytes.length < length) throw damaged(`is truncated: it has ${bytes.length} of its ${length} bytes`);
  const isWhole =
    version > 0 &&
    bytes.length === length &&
    length % 16 === 0 &&
    checksumOf(state, bytes) === view.getUint32(12, true);
  if (!isWhole) throw damaged("is corrupt: it does not match its checksum");
}

function readColumn({ length, stride, bytes }: StoredList, offset: number, type: NumberType): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const values = new Array<number>(length);
  for (let i = 0, at = offset; i < length; i++, at += stride) {
    values[i] =
      type === "f64" ? view.getFloat64(at, true) : type === "i32" ? view.getInt32(at, true) : view.getUint8(at);
  }
  return values;
}

export function openSnapshot(state: EngineState, source: Uint8Array): OpenSnapshot {
  checkBytes(source, "snapshot");
  const bytes = source.byteOffset % 4 === 0 ? source : new Uint8Array(source);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  checkHeader(state, bytes, view);
  try {
    return readContents(bytes, view, state.space.binary.fingerprint);
  } catch {
    throw damaged("is corrupt: its directory does not describe it");
  }
}

function readContents(bytes: Uint8Array, view: DataView, fingerprint: string): OpenSnapshot {
  const directoryStart = TABLE_START + 8 * view.getUint32(HEADER_BYTES + 4, true);
  const directoryEnd = directoryStart + view.getUint32(HEADER_BYTES, true);
  const {
    kernels,
    dimensions = 2,
    columns,
  } = JSON.parse(new TextDecoder().decode(bytes.subarray(directoryStart, directoryEnd))) as Directory;
  const lists: StoredList[] = [];
  let offset = aligned(directoryEnd);
  for (let entry = TABLE_START; entry < directoryStart; entry += 8) {
    const [length, stride] = [view.getUint32(entry, true), view.getUint32(entry + 4, true)];
    lists.push({ length, stride, bytes: bytes.subarray(offset, offset + length * stride) });
    offset += aligned(length * stride);
  }
  if (offset !== bytes.length) throw new RangeError();
  const find = (name: string): NonNullable<Directory["columns"][string]> => {
    if (!columns[name]) throw damaged(`is corrupt: it has no column "${name}"`);
    return columns[name];
  };
  return {
    isNative: kernels === fingerprint,
    dimensions,
    lists,
    definitions: lists[find("definitions")[0]].bytes,
    column: (name) => readColumn(lists[find(name)[0]], find(name)[1], find(name)[2]),
  };
}

/** Puts the lists of a native snapshot in place of a world's. */
export function copyLists(state: EngineState, stored: OpenSnapshot): void {
  const { kernels, heap } = state;
  const lists = savedListsOf(state);
  if (stored.lists.length !== lists.length || stored.lists.some(({ stride }, i) => stride !== lists[i].stride)) {
    throw damaged("is corrupt: its lists are not this build's");
  }
  // Room is made for all before any is written, so that running out of memory changes nothing.
  try {
    lists.forEach((list, i) => kernels.reserveList(list.address, stored.lists[i].length));
  } finally {
    for (const columns of [state.bodies, state.shapes, state.joints]) columns.bind();
  }
  lists.forEach((list, i) => {
    kernels.setListLength(list.address, stored.lists[i].length);
    heap.bytes.set(stored.lists[i].bytes, list.data);
  });
  kernels.finishRestore();
}
