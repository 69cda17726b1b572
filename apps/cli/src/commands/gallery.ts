import { unknownName } from "@saddle/core";
import type { Command } from "commander";
import { formatTable } from "../output/table.js";
import { WHOLE_GALLERY } from "../read-scene.js";

export function addGalleryCommand(program: Command): void {
  program
    .command("gallery")
    .description("list the gallery's scenes, or the parameters of one")
    .argument("[name]", "a gallery scene")
    .action((name?: string) => console.log(name === undefined ? listScenes() : describeScene(name)));
}

function listScenes(): string {
  return formatTable(WHOLE_GALLERY.map(({ name, category, description }) => [name, category, description]));
}

function describeScene(name: string): string {
  const names = WHOLE_GALLERY.map((entry) => entry.name);
  if (!names.includes(name)) throw unknownName("gallery scene", name, names);
  const { title, description, parameters } = WHOLE_GALLERY[names.indexOf(name)];
  const rows = Object.entries(parameters).map(([key, it]) => [key, it.default, it.min, it.max, it.description]);
  const table = rows.length > 0 ? formatTable([["parameter", "default", "min", "max"], ...rows]) : "No parameters.";
  return `${title}. ${description}\n\n${table}`;
}
