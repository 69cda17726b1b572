// What the kernels' sources declare, found by name.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";

export type Declaration = ts.NamedDeclaration & { name: ts.Identifier };

function parse(file: string): ts.SourceFile {
  return ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true);
}

function declarationsIn(source: ts.SourceFile): Declaration[] {
  return source.statements
    .flatMap<ts.Node>((statement) =>
      ts.isVariableStatement(statement) ? statement.declarationList.declarations : statement,
    )
    .filter((node): node is Declaration => "name" in node && node.name !== undefined);
}

function isExported(node: Declaration): boolean {
  return (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export) !== 0;
}

/** Whether its doc comment says @shared. */
export function isShared(node: ts.Node): boolean {
  return hasTag(node, "@shared");
}

export function hasTag(node: ts.Node, tag: string): boolean {
  const statement = ts.isVariableDeclaration(node) ? node.parent.parent : node;
  return statement.getFullText().slice(0, statement.getLeadingTriviaWidth()).includes(tag);
}

function placeOf(node: ts.Node): string {
  const source = node.getSourceFile();
  return `${source.fileName}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}

/** Stops the build, and points at the source. */
export function refuse(node: ts.Node, reason: string): never {
  throw new Error(`${placeOf(node)}: ${reason}`);
}

export class Declarations {
  readonly exported: readonly Declaration[];

  constructor(files: readonly string[]) {
    this.exported = files.map(parse).flatMap(declarationsIn).filter(isExported);
  }

  /** Imports are not followed, so a name that matters to the layout must be exported only once. */
  findExported(name: string): Declaration | undefined {
    const [first, second] = this.exported.filter((node) => node.name.text === name);
    if (second) refuse(second, `${name} is also exported at ${placeOf(first)}. Rename one of them.`);
    return first;
  }

  /** What a name means in the file of `user`. */
  find(name: string, user: ts.Node): Declaration | undefined {
    return declarationsIn(user.getSourceFile()).find((node) => node.name.text === name) ?? this.findExported(name);
  }

  /** What a module exports, by the name that it goes by outside. */
  exportsOf(entry: string): Map<string, Declaration> {
    const source = parse(entry);
    const own = declarationsIn(source).filter(isExported);
    const exports = new Map(own.map((node) => [node.name.text, node]));
    for (const statement of source.statements.filter(ts.isExportDeclaration)) {
      const list = statement.exportClause;
      if (!list) {
        const file = join(dirname(entry), `${(statement.moduleSpecifier as ts.StringLiteral).text}.ts`);
        for (const [name, node] of this.exportsOf(file)) exports.set(name, node);
        continue;
      }
      if (!ts.isNamedExports(list)) refuse(statement, "List the module's exports by name.");
      for (const item of list.elements) {
        const name = (item.propertyName ?? item.name).text;
        exports.set(item.name.text, this.find(name, item) ?? refuse(item, `No kernel file exports ${name}.`));
      }
    }
    return exports;
  }
}
