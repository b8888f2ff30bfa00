#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { adminCommand } from "./admin/command.ts";
import { auditCommand } from "./audit/command.ts";
import { backupCommand, restoreCommand } from "./backup/command.ts";
import { courseFolderCommand } from "./course/command.ts";
import { doctorCommand } from "./doctor/command.ts";
import { evalCommand } from "./eval/command.ts";
import { exerciseCommand } from "./exercise/command.ts";
import { loadEnvFile } from "./host/env-file.ts";
import { policyCommand } from "./policy/command.ts";
import { runProgram } from "./program.ts";
import { remoteCommands } from "./remote/commands.ts";
import { setupCommand, startCommand } from "./start/command.ts";
import { workersCommand } from "./workers/command.ts";

// A topic's command.ts only declares its flags; actions import what they need, so --help is quick.
const topics: Command[] = [
  startCommand(),
  setupCommand(),
  doctorCommand(),
  backupCommand(),
  restoreCommand(),
  adminCommand(),
  workersCommand(),
  auditCommand(),
  policyCommand(),
  exerciseCommand(),
  courseFolderCommand(),
  evalCommand(),
  ...remoteCommands(),
];

const program = new Command("shellyard")
  .description("A Unix teaching lab: a sandbox, a terminal and a tutor for every student.")
  .version(manifest.version)
  .hook("preAction", loadEnvFile);
for (const topic of topics) program.addCommand(topic);

await runProgram(program);
