import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll } from "vitest";

export const inCheckout = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const manifest = JSON.parse(readFileSync(inCheckout("package.json"), "utf8"));

/** Packs a copy without scripts, because some versions of npm would rebuild dist/ under the other tests. */
function pack(folder: string): string {
  for (const path of [...manifest.files, "README.md", "LICENSE"]) {
    cpSync(inCheckout(path), join(folder, path), { recursive: true });
  }
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const shell = process.platform === "win32";
  return join(folder, execFileSync("npm", ["pack", "--silent"], { cwd: folder, encoding: "utf8", shell }).trim());
}

/**
 * A user's project outside the checkout. It holds the packed tarball, and only the libraries that this declares, less
 * those in `without`.
 */
export function useProject(without: string[] = []) {
  const folder = mkdtempSync(join(tmpdir(), "saddle-project-"));
  const installed = join(folder, "node_modules", manifest.name);

  function write(name: string, content: string) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
    return name;
  }

  /** What Node prints, on both streams. */
  function node(...args: string[]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
    return `${stdout}${stderr}${status === 0 ? "" : `exit status ${status}`}`;
  }

  /** The errors that strict TypeScript finds in these files. */
  function typeErrors(files: string[], options: object) {
    const compilerOptions = { strict: true, noEmit: true, target: "es2022", ...options };
    write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
    return node(inCheckout("node_modules/typescript/bin/tsc"));
  }

  /** Installs libraries of the checkout's. */
  function link(...names: string[]) {
    for (const name of names) {
      const path = join(folder, "node_modules", name);
      mkdirSync(dirname(path), { recursive: true });
      symlinkSync(realpathSync(inCheckout(`node_modules/${name}`)), path, "junction");
    }
  }

  beforeAll(() => {
    write("package.json", '{ "type": "module" }');
    mkdirSync(installed, { recursive: true });
    execFileSync("tar", ["-xzf", pack(join(folder, "packing")), "-C", installed, "--strip-components=1"]);
    const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
    link(...declared.filter((name) => !without.includes(name)), "@types/node");
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return { folder, installed, write, link, node, typeErrors };
}
