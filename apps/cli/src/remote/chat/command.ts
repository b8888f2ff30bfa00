import type { TutorMode } from "@shellyard/protocol";
import { Command } from "commander";
import {
  type CourseFlags,
  courseOption,
  jsonOption,
  modeOption,
  type WorkspaceFlags,
  wholeNumber,
  withWorkspace,
} from "../shared/flags.ts";

export interface ChatFlags extends WorkspaceFlags {
  mode?: TutorMode;
}

export interface HistoryFlags extends CourseFlags {
  limit: number;
}

const PIPES = `
Piped in, each line is a message. When a command needs approval, a next line of
"y" or "yes" approves it; anything else, or the end of the input, declines it.

Examples:
  shellyard chat
  shellyard chat "which files are the largest?"
  printf 'delete old.txt\\ny\\n' | shellyard chat --json`;

export function chatCommand(): Command {
  return withWorkspace(new Command("chat"))
    .description("talk to the tutor")
    .argument("[message...]", "send only this, and leave when it is answered")
    .addOption(modeOption("whether the tutor runs commands, shows them, or only hints"))
    .option("--json", "print the session's events, a JSON line for each")
    .addHelpText("after", PIPES)
    .action(async (words: string[], flags: ChatFlags) => {
      const { chat } = await import("./chat.ts");
      process.exitCode = await chat(words.length > 0 ? words.join(" ") : undefined, flags);
    });
}

export function historyCommand(): Command {
  return new Command("history")
    .description("list the commands that you and the tutor have run")
    .argument("[text]", "only those that hold this text")
    .addOption(courseOption())
    .option("-n, --limit <count>", "how many of the latest", wholeNumber, 50)
    .addOption(jsonOption())
    .action(async (text: string | undefined, flags: HistoryFlags) => {
      const { printHistory } = await import("./history.ts");
      await printHistory(text, flags);
    });
}
