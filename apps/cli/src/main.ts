#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addConvertCommand } from "./commands/convert.js";
import { addGalleryCommand } from "./commands/gallery.js";
import { addRobotCommand } from "./commands/robot.js";
import { addRunCommand } from "./commands/run.js";
import { addSandboxCommand } from "./commands/sandbox.js";
import { addCompareCommand } from "./compare/command.js";
import { printError } from "./output/messages.js";

const program = new Command("saddle")
  .description("Simulate and convert 2D and 3D rigid-body scenes, and edit 2D ones.")
  .version(manifest.version)
  .showHelpAfterError("Add --help for usage.");

addRunCommand(program);
addCompareCommand(program);
addConvertCommand(program);
addRobotCommand(program);
addSandboxCommand(program);
addGalleryCommand(program);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, as `head` does, is no failure.
  if (error.code !== "EPIPE") printError(error);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

program.parseAsync().catch((error: unknown) => {
  printError(error);
  process.exitCode = 1;
});
