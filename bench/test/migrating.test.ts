// Checks docs/migrating.md against the other engines' own typings, which only this package installs.
import { readFileSync, readdirSync } from "node:fs";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { inCheckout } from "../../test/support/project.js";

const read = (path: string): string => readFileSync(inCheckout(path), "utf8");
const PAGE = read("docs/migrating.md");

const rapier = (...files: string[]): string[] =>
  files.map((file) => `bench/node_modules/@dimforge/rapier2d-compat/dist/${file}.d.ts`);
const PLANCK = ["bench/node_modules/planck/dist/planck.d.ts"];

/** Each table's heading, the typings, and the classes in them that it maps. */
const TABLES: [string, string[], RegExp][] = [
  ["Rapier's World", rapier("pipeline/world"), /^World$/],
  ["Rapier's RigidBody and RigidBodyDesc", rapier("dynamics/rigid_body"), /^RigidBody(Desc)?$/],
  ["Rapier's Collider and ColliderDesc", rapier("geometry/collider"), /^Collider(Desc)?$/],
  ["Rapier's JointData and joints", rapier("dynamics/impulse_joint", "dynamics/multibody_joint"), /Joint(Data)?$/],
  ["Rapier's EventQueue and PhysicsHooks", rapier("pipeline/event_queue", "pipeline/physics_hooks"), /Event|Hooks/],
  ["Rapier's KinematicCharacterController", rapier("control/character_controller"), /Controller$/],
  ["planck's World", PLANCK, /^World$/],
  ["planck's Body", PLANCK, /^Body(\$1)?$/],
  ["planck's Fixture and shapes", PLANCK, /^Fixture$|Shape$/],
  ["planck's Contact", PLANCK, /^Contact$/],
  ["planck's joints", PLANCK, /Joint$/],
];

const spansIn = (text: string): string[] => [...text.matchAll(/`([^`]+)`/g)].map(([, span]) => span);
const wordsIn = (text: string): string[] => text.match(/[A-Za-z_]\w*/g) ?? [];
const rowsIn = (text: string): { theirs: string; ours: string }[] =>
  [...text.matchAll(/^\| (.+?) \| (.+) \|$/gm)].map(([, theirs, ours]) => ({ theirs, ours }));

function isPublicMethod(member: ts.ClassElement | ts.TypeElement): boolean {
  const isCallable = ts.isMethodDeclaration(member) || ts.isMethodSignature(member) || ts.isAccessor(member);
  const isHidden = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return isCallable && !isHidden && !/@internal|@hidden/.test(member.getFullText());
}

function methodsOf(path: string, classes: RegExp): string[] {
  const { statements } = ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true);
  return statements
    .filter((each) => ts.isClassDeclaration(each) || ts.isInterfaceDeclaration(each))
    .filter(({ name }) => name && classes.test(name.text))
    .flatMap(({ members }) => [...members].filter(isPublicMethod).flatMap(({ name }) => name?.getText() ?? []))
    .filter((name) => !name.startsWith("_"));
}

describe.each(TABLES)("the table of %s", (heading, typings, classes) => {
  const [section] = PAGE.split(`### ${heading}\n`)[1].split("\n#");
  const named = rowsIn(section).flatMap(({ theirs }) => spansIn(theirs));

  it("names every public method, and nothing that is not in the typings", () => {
    const methods = typings.flatMap((path) => methodsOf(path, classes));
    expect(methods.length).toBeGreaterThan(5);
    expect(methods.filter((name) => !named.includes(name))).toEqual([]);
    const known = new Set(typings.flatMap((path) => read(path).match(/"[\w-]+"|\w+/g)));
    expect(named.filter((name) => !known.has(name))).toEqual([]);
  });
});

it("every name in a column of Saddle's is in its public interface", () => {
  const api = readdirSync(inCheckout("api")).map((file) => read(`api/${file}`));
  const known = new Set([...api.flatMap(wordsIn), "true"]);
  const spans = rowsIn(PAGE).flatMap(({ ours }) => spansIn(ours).filter((span) => !span.startsWith("saddle-physics")));
  expect(spans.length).toBeGreaterThan(300);
  expect(spans.flatMap(wordsIn).filter((word) => !known.has(word))).toEqual([]);
});
