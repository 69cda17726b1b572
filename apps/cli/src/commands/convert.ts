import type { Command } from "commander";
import { checkNotInput, writeOutputFile } from "../output/files.js";
import { formatScene } from "../output/scene-text.js";
import { addSourceOptions, readScene, type SourceOptions } from "../read-scene.js";

interface ConvertOptions extends SourceOptions {
  out?: string;
}

export function addConvertCommand(program: Command): void {
  const command = program
    .command("convert")
    .description("turn a level, a robot model or a gallery scene into a scene file")
    .argument("<file|name>", "a Tiled map or world, an MJCF or URDF model, a scene file, or a gallery scene")
    .option("--out <file.json>", "write here instead of to standard output");
  addSourceOptions(command).action(convert);
}

function convert(source: string, options: ConvertOptions): void {
  const { scene, file } = readScene(source, options);
  checkNotInput(options.out, file);
  if (options.out === undefined) process.stdout.write(formatScene(scene));
  else writeOutputFile(options.out, formatScene(scene));
}
