// Derives TypeScript's view of the kernels from their source, so that no offset, flag or signature is written twice.
// Classes, enums and constants whose doc comment says @shared are mirrored, and so is whatever the module exports.
// The view of a class that also says @readonly has no setters.
import ts from "typescript";
import { type Declaration, Declarations, hasTag, isShared, refuse } from "./kernel-declarations.js";
import { type Dimension, sourcesIn, twinOf } from "./kernel-sources.js";

/** Each number type's size in bytes, and its name in DataView's methods and among the typed arrays. */
const NUMBERS: Record<string, readonly [size: number, name: string] | undefined> = {
  bool: [1, "Uint8"],
  u8: [1, "Uint8"],
  i8: [1, "Int8"],
  u16: [2, "Uint16"],
  i16: [2, "Int16"],
  i32: [4, "Int32"],
  u32: [4, "Uint32"],
  usize: [4, "Uint32"],
  f32: [4, "Float32"],
  f64: [8, "Float64"],
};

const POINTER_SIZE = 4;
const VECTOR_SIZE = 16;

/** A type, as TypeScript sees it. An opaque one takes up room, and has no view. So does an embedded one that is not shared. */
type Type = { size: number } & (
  | { kind: "number"; method: string; isBoolean: boolean }
  | { kind: "vector" | "vec3" | "opaque" }
  | { kind: "embedded"; name?: string }
  | { kind: "record"; name: string }
  | { kind: "list"; item: Type }
);

interface Field {
  name: string;
  type: Type;
  offset: number;
}

function numberType(name: string): Type | undefined {
  const [size, method] = NUMBERS[name] ?? [];
  return size && method ? { kind: "number", size, method, isBoolean: name === "bool" } : undefined;
}

function typeOf(node: ts.TypeNode | ts.NewExpression, declarations: Declarations): Type {
  const name = (
    ts.isTypeReferenceNode(node) ? node.typeName : ts.isNewExpression(node) ? node.expression : node
  ).getText();
  const [item] = (node as ts.NodeWithTypeArguments).typeArguments ?? [];
  if (name === "v128") return { kind: "vector", size: VECTOR_SIZE };
  if (name === "Vec3") return { kind: "vec3", size: VECTOR_SIZE };
  if (name === "Embedded") return embeddedType(item.getText(), declarations);
  const declaration = NUMBERS[name] ? undefined : declarations.find(name, node);
  if (declaration && ts.isTypeAliasDeclaration(declaration)) return typeOf(declaration.type, declarations);
  if (declaration && ts.isClassDeclaration(declaration)) {
    if (name === "List" || name === "Slots")
      return { kind: "list", size: POINTER_SIZE, item: typeOf(item, declarations) };
    return isShared(declaration)
      ? { kind: "record", size: POINTER_SIZE, name }
      : { kind: "opaque", size: POINTER_SIZE };
  }
  const isEnum = declaration && ts.isEnumDeclaration(declaration);
  return numberType(isEnum ? "i32" : name) ?? refuse(node, `The layout does not know the type ${name}.`);
}

function embeddedType(name: string, declarations: Declarations): Type {
  const size = VECTOR_SIZE * vectorsIn(name, declarations);
  return { kind: "embedded", size, name: isShared(declarations.findExported(name) as Declaration) ? name : undefined };
}

/** Of a field or a global. */
function declaredType(node: ts.PropertyDeclaration | ts.VariableDeclaration, declarations: Declarations): Type {
  if (node.type) return typeOf(node.type, declarations);
  if (node.initializer && ts.isNewExpression(node.initializer)) return typeOf(node.initializer, declarations);
  return refuse(node, `Give ${node.name.getText()} a type.`);
}

function inheritedFields(node: ts.ClassDeclaration, declarations: Declarations): Field[] {
  const clause = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  if (!clause) return [];
  const name = clause.types[0].expression.getText();
  const base = declarations.find(name, node);
  if (!base || !ts.isClassDeclaration(base)) refuse(clause, `The layout does not know the class ${name}.`);
  return fieldsOf(base, declarations);
}

/** AssemblyScript lays fields out in order, those of the base class first, each aligned to its own size. */
function fieldsOf(node: ts.ClassDeclaration, declarations: Declarations): Field[] {
  const fields = inheritedFields(node, declarations);
  for (const parameter of node.members.find(ts.isConstructorDeclaration)?.parameters ?? []) {
    if (parameter.modifiers) refuse(parameter, `Declare ${parameter.name.getText()} as a field.`);
  }
  for (const member of node.members.filter(ts.isPropertyDeclaration)) {
    if (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) continue;
    const name = member.name.getText();
    if (fields.some((field) => field.name === name)) refuse(member, `The base class has a field ${name} too.`);
    const type = declaredType(member, declarations);
    const alignment = Math.min(type.size, VECTOR_SIZE);
    fields.push({ name, type, offset: Math.ceil(endOf(fields) / alignment) * alignment });
  }
  return fields;
}

function endOf(fields: readonly Field[]): number {
  const last = fields.at(-1);
  return last ? last.offset + last.type.size : 0;
}

/** How many vectors it takes to hold a record of an exported class. */
export function vectorsIn(name: string, declarations: Declarations): number {
  const node = declarations.findExported(name);
  if (!node || !ts.isClassDeclaration(node)) throw new Error(`No kernel exports a class ${name} to embed.`);
  return Math.ceil(endOf(fieldsOf(node, declarations)) / VECTOR_SIZE);
}

/** The type of, and the expression for, a view of a list or record at an address. */
function viewOf(type: Type, address: string, heap: string): [type: string, expression: string] | undefined {
  if (type.kind === "record") return [`${type.name}Record`, `new ${type.name}Record(${heap}, ${address})`];
  if (type.kind !== "list") return undefined;
  const { item } = type;
  if (item.kind === "record") {
    return [`RecordList<${item.name}Record>`, `new RecordList(${heap}, ${address}, ${item.name}Record)`];
  }
  if (item.kind !== "number" && item.kind !== "vector") return undefined;
  const array = `${item.kind === "number" ? item.method : "Float32"}Array`;
  return [`NumberList<${array}>`, `new NumberList(${heap}, ${address}, ${array})`];
}

function accessorsOf({ name, type, offset }: Field, isReadonly: boolean): string {
  const place = `this.address + ${offset}`;
  if (type.kind === "embedded" && type.name)
    return `get ${name}(): ${type.name}Record { return new ${type.name}Record(this.heap, ${place}); }`;
  if (type.kind === "vec3") {
    const lanes = [0, 4, 8].map((lane) => `this.heap.view.getFloat32(this.address + ${offset + lane}, true)`);
    return `get ${name}(): [number, number, number] { return [${lanes.join(", ")}]; }`;
  }
  if (type.kind !== "number") {
    const view = viewOf(type, `this.heap.view.getUint32(${place}, true)`, "this.heap");
    return view ? `get ${name}(): ${view[0]} { return ${view[1]}; }` : "";
  }
  const order = type.size === 1 ? "" : ", true";
  const [valueType, read, write] = type.isBoolean ? ["boolean", " !== 0", "+value"] : ["number", "", "value"];
  const getter = `get ${name}(): ${valueType} { return this.heap.view.get${type.method}(${place}${order})${read}; }`;
  if (isReadonly) return getter;
  return `${getter}
  set ${name}(value: ${valueType}) { this.heap.view.set${type.method}(${place}, ${write}${order}); }`;
}

function mirror(node: Declaration, declarations: Declarations): string {
  const name = node.name.text;
  // Throws if two files export this name.
  declarations.findExported(name);
  if (ts.isEnumDeclaration(node)) return node.getText().replace("const enum", "enum");
  if (ts.isVariableDeclaration(node)) return `export const ${name}: number = ${node.initializer?.getText()};`;
  if (!ts.isClassDeclaration(node)) refuse(node, "Only a class, an enum or a constant can be @shared.");
  const fields = fieldsOf(node, declarations);
  const offsets = fields.filter(({ type }) => type.kind !== "embedded").map(({ name, offset }) => `${name}: ${offset}`);
  // The offsets stand apart from the class, so that a bundler drops those that nothing reads.
  return `export const ${name}Offsets = { ${offsets.join(", ")} };

export class ${name}Record {
  declare readonly heap: Heap;
  declare readonly address: number;
  constructor(heap: Heap, address: number) { this.heap = heap; this.address = address; }
  ${fields.map((field) => accessorsOf(field, hasTag(node, "@readonly"))).join("\n  ")}
}`;
}

function signatureOf(name: string, node: ts.FunctionDeclaration): string {
  const parameters = node.parameters.map(
    (parameter) => `${parameter.name.getText()}: ${parameter.type?.getText() === "bool" ? "boolean" : "number"}`,
  );
  return `${name}(${parameters.join(", ")}): ${node.type?.getText() === "void" ? "void" : "number"};`;
}

/** The source of core's `layout.generated.ts`. The folders hold the entry and all that it imports. */
export function generateLayout(entry: string, folders: readonly string[], dimension: Dimension): string {
  const declarations = new Declarations(sourcesIn(folders, dimension));
  const mirrors = declarations.exported.filter(isShared).map((node) => mirror(node, declarations));
  const members: string[] = [];
  const bindings: string[] = [];
  for (const [name, node] of declarations.exportsOf(twinOf(entry, dimension))) {
    if (ts.isFunctionDeclaration(node)) {
      members.push(signatureOf(name, node));
    } else {
      const address = `(exports.${name} as WebAssembly.Global).value as number`;
      const view = ts.isVariableDeclaration(node) && viewOf(declaredType(node, declarations), address, "heap");
      if (!view) refuse(node, `The module exports ${name}, which is no function, shared record or list of such.`);
      members.push(`readonly ${name}: ${view[0]};`);
      bindings.push(`${name}: ${view[1]},`);
    }
  }
  return `// Generated from the kernels by scripts/kernel-layout.ts.
import { type Heap, NumberList, RecordList } from "${dimension === "2d" ? "." : ".."}/heap.js";

${mirrors.join("\n\n")}

export interface Kernels {
  ${members.join("\n  ")}
}

export function bindKernels(exports: WebAssembly.Exports, heap: Heap): Kernels {
  return {
    ...(exports as unknown as Kernels),
    ${bindings.join("\n    ")}
  };
}
`;
}
