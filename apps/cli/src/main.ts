#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { runProgram } from "./program.ts";

// A topic's command.ts only declares its flags; actions import what they need, so --help is quick.
const topics: Command[] = [];

const program = new Command("shellyard")
  .description("A Unix teaching lab: a sandbox, a terminal and a tutor for every student.")
  .version(manifest.version);
for (const topic of topics) program.addCommand(topic);

await runProgram(program);
