// A scene as one short word of text, for links and autosaves: "1.", then its JSON, compressed by zlib, in base64url.
import { MAX_FILE_SIZE, SaddleError } from "@saddle/core";
import { Unzlib, strFromU8, strToU8, zlibSync } from "fflate";
import type { AnyScene } from "../dimension.js";
import { parseAnyScene } from "./scene-text.js";

const VERSION = "1";
/** Bytes that are inflated at a time. They cannot grow past about a thousand times this before the size is checked. */
const CHUNK = 16_384;

export const packScene = (scene: AnyScene): string => packBytes(strToU8(JSON.stringify(scene)));

/** `source` is what messages call the text, such as "the link". */
export const unpackScene = (packed: string, source: string): AnyScene =>
  parseAnyScene(unpackBytes(packed, source), source);

export function packBytes(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(zlibSync(bytes), true));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "")}`;
}

export function unpackBytes(packed: string, source: string): Uint8Array {
  const [, version, base64] = /^(\d+)\.([\w-]*)$/.exec(packed) ?? [];
  if (version !== undefined && version !== VERSION) {
    throw new SaddleError("unsupported", `${source} is in format ${version}, and this sandbox reads format ${VERSION}`);
  }
  try {
    return inflate(strToU8(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), true));
  } catch (error) {
    throw error instanceof SaddleError ? error : new SaddleError("malformed-file", `${source} is cut short or damaged`);
  }
}

function inflate(compressed: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((part) => {
    size += part.length;
    if (size > MAX_FILE_SIZE)
      throw new SaddleError("limit-exceeded", `the scene is larger than ${MAX_FILE_SIZE / 2 ** 20} MiB`);
    parts.push(part);
  });
  for (let at = 0; at < compressed.length; at += CHUNK)
    stream.push(compressed.subarray(at, at + CHUNK), at + CHUNK >= compressed.length);

  const bytes = new Uint8Array(size);
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  // fflate does not check zlib's trailer, and without that a mistyped link could open as a different scene.
  const trailer = new DataView(compressed.buffer, compressed.byteOffset).getUint32(compressed.length - 4);
  if (trailer !== adler32(bytes)) throw new Error("wrong checksum");
  return bytes;
}

function adler32(bytes: Uint8Array): number {
  const modulus = 65_521;
  let [sum, sumOfSums] = [1, 0];
  for (const byte of bytes) {
    sum = (sum + byte) % modulus;
    sumOfSums = (sumOfSums + sum) % modulus;
  }
  return sumOfSums * 0x10000 + sum;
}
