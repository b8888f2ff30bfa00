import { type Command, InvalidArgumentError, Option } from "commander";

export interface RunFlags {
  out: string;
  models?: string[];
  oracle?: boolean;
  monitor: "on" | "off" | "both";
  loop?: "tutor" | "plain" | "both";
  k: number;
  concurrency: number;
  range?: number[];
  part?: "kept-aside" | "tuning";
  sample?: number;
  seed: string;
  useLlmJudge?: boolean;
  judgeModel?: string;
  rubric?: string;
}

export function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

/** For a flag that may be repeated, or given a list with commas. */
export function names(text: string, earlier: string[] = []): string[] {
  const given = text.split(",").map((name) => name.trim());
  if (given.includes("")) throw new InvalidArgumentError("Give names with commas between them.");
  return [...new Set([...earlier, ...given])];
}

/** Reads a list such as `0,3-5`. */
export function numbers(most: number): (text: string) => number[] {
  return (text) => {
    const all = text.split(",").flatMap((part) => {
      const [, from, to = from] = /^(?:cf)?(\d+)(?:-(?:cf)?(\d+))?$/.exec(part.trim()) ?? [];
      const [first, last] = [Number(from), Number(to)];
      if (!(first <= last && last <= most)) {
        throw new InvalidArgumentError(`Give numbers or ranges from 0 to ${most}, as in 0,3-5.`);
      }
      return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    });
    return [...new Set(all)];
  };
}

export function withRunFlags(command: Command): Command {
  return command
    .requiredOption(
      "--out <folder>",
      "where the results go; a run that is already there is resumed",
    )
    .option("--models <names>", "the models to try, or builtin (default: SHELLYARD_MODEL)", names)
    .addOption(
      new Option("--oracle", "run each task's own solution, to prove the harness").conflicts(
        "models",
      ),
    )
    .addOption(
      new Option("--monitor <when>", "both reports the monitor's gain")
        .choices(["on", "off", "both"])
        .default("on"),
    )
    .option("--k <number>", "how often each task is attempted", wholeNumber(100), 1)
    .option("--concurrency <number>", "how many trials run at once", wholeNumber(64), 1)
    .option("--range <indices>", "only the tasks at these places, as in 0,3-5", numbers(9999))
    .addOption(
      new Option("--part <part>", "only the tasks kept aside, or only the others").choices([
        "kept-aside",
        "tuning",
      ]),
    )
    .option("--sample <number>", "only this many tasks, drawn with the seed", wholeNumber(10_000))
    .option("--seed <text>", "for samples and generated tasks", "1")
    .option("--use-llm-judge", "also have a model mark each conversation")
    .option("--judge-model <name>", "the judge (default: SHELLYARD_MODEL)")
    .option("--rubric <file>", "the judge's rubric (default: eval/rubric.json)");
}
