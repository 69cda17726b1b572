// AssemblyScript cannot nest one record in another. So before it reads a source, each field that is declared as
// `Embedded<T>` is replaced by enough vectors to hold a T, and a getter that views them as one.
import type { Declarations } from "./kernel-declarations.js";
import { vectorsIn } from "./kernel-layout.js";

const EMBEDDED_FIELD = /(private |protected )?(\w+)!: Embedded<(\w+)>;/g;

/** It adds no lines, so the compiler's messages point to the right ones. */
export function expandEmbedded(source: string, declarations: () => Declarations): string {
  return source.replace(EMBEDDED_FIELD, (_, access: string | undefined, name: string, type: string) => {
    const room = Array.from({ length: vectorsIn(type, declarations()) }, (_, i) => `private ${name}$${i}!: v128;`);
    const view = `changetype<${type}>(changetype<usize>(this) + offsetof<this>("${name}$0"))`;
    return `${room.join(" ")} @inline ${access ?? ""}get ${name}(): ${type} { return ${view}; }`;
  });
}
