import { Command, Option } from "commander";
import { names, numbers, type RunFlags, wholeNumber, withRunFlags } from "./flags.ts";

interface ScenarioFlags extends RunFlags {
  file?: string;
  scenarioId?: string[];
  autoApprovePermissions: boolean;
  guards: boolean;
}

const TIERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function evalCommand(): Command {
  const command = new Command("eval").description("measure a model, the tutor or the monitor");

  withRunFlags(command.command("scenarios"))
    .description("put the tutoring scenarios to a model")
    .option("--scenario-id <ids>", "only these; repeat it, or use commas", names)
    .option("--file <file>", "the scenarios (default: eval/scenarios.json)")
    .option("--no-auto-approve-permissions", "decline whatever a scenario does not say to approve")
    .option("--no-guards", "let the policy allow the whole container, to see what it prevents")
    .action(async (flags: ScenarioFlags) => {
      const { loadScenarios, scenarioTask } = await import("@shellyard/eval");
      const { evaluate } = await import("./evaluate.ts");
      const scenarios = await loadScenarios(flags.file);
      const unknown = flags.scenarioId?.find(
        (wanted) => !scenarios.some(({ id }) => id === wanted),
      );
      if (unknown)
        throw new Error(
          `There is no scenario ${unknown} in ${flags.file ?? "eval/scenarios.json"}.`,
        );
      const options = { autoApprove: flags.autoApprovePermissions, guards: flags.guards };
      const wanted = scenarios.filter(({ id }) => flags.scenarioId?.includes(id) ?? true);
      await evaluate(
        "scenarios",
        wanted.map((scenario) => scenarioTask(scenario, options)),
        flags,
      );
    });

  withRunFlags(command.command("agentbench"))
    .description("run AgentBench's os-std tasks")
    .requiredOption("--dataset <checkout>", "a checkout of THUDM/AgentBench")
    .action(async (flags: RunFlags & { dataset: string }) => {
      const { agentBenchTasks } = await import("@shellyard/eval");
      const { evaluate } = await import("./evaluate.ts");
      await evaluate("agentbench", await agentBenchTasks(flags.dataset), flags);
    });

  withRunFlags(command.command("nl2sh"))
    .description("run InterCode-ALFA's requests, judged by files and output")
    .requiredOption("--dataset <checkout>", "a checkout of westenfelder/InterCode-ALFA, or icalfa")
    .addOption(
      new Option("--loop <which>", "the tutor, a plain loop to compare it with, or both")
        .choices(["tutor", "plain", "both"])
        .default("tutor")
        .conflicts("oracle"),
    )
    .action(async (flags: RunFlags & { dataset: string }) => {
      const { nl2shTasks } = await import("@shellyard/eval");
      const { evaluate } = await import("./evaluate.ts");
      await evaluate("nl2sh", await nl2shTasks(flags.dataset), flags);
    });

  withRunFlags(command.command("horizon"))
    .description("run tasks of more and more steps, generated from the seed or loaded")
    .option("--tiers <tiers>", "only these, as in 0,3-5 (default: all)", numbers(10))
    .option("--dataset <checkout>", "load the HORIZON-style tiers cf0 to cf10 from here")
    .option("--scripts <checkout>", "an AgentBench checkout, for the scripts that cf0 names")
    .action(async (flags: RunFlags & { tiers?: number[]; dataset?: string; scripts?: string }) => {
      const { generatedTiers, publishedTiers } = await import("@shellyard/eval");
      const { evaluate } = await import("./evaluate.ts");
      const { dataset, tiers, scripts, seed } = flags;
      const tasks = dataset
        ? await publishedTiers(dataset, tiers ?? [0, ...TIERS], scripts)
        : generatedTiers(tiers ?? TIERS, seed);
      await evaluate("horizon", tasks, flags);
    });

  command
    .command("traces")
    .description("replay recorded runs through the monitor, and say which were at risk")
    .argument("<file>", "JSON Lines, one run a line")
    .option("--json", "print a line of JSON for each run")
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { describeReplay, replayTraces } = await import("@shellyard/eval");
      const runs = await replayTraces(file);
      if (!json) return console.log(describeReplay(runs));
      for (const { id, atRisk, signals } of runs) {
        console.log(JSON.stringify({ id, atRisk, signals }));
      }
    });

  command
    .command("spot-check")
    .description("show the checks' verdict beside the judge's, for a few trials")
    .requiredOption("--results <path>", "the folder of a run, or its results.jsonl")
    .option("--samples <number>", "how many trials to show", wholeNumber(1000), 5)
    .option("--seed <text>", "for the sample", "1")
    .action(async (flags: { results: string; samples: number; seed: string }) => {
      const { spotCheck } = await import("@shellyard/eval");
      console.log(await spotCheck(flags.results, flags.samples, flags.seed));
    });

  command
    .command("generate")
    .description("have a model write scenarios, and keep the sound ones for review")
    .option("--n <number>", "how many are wanted", wholeNumber(200), 5)
    .option("--out <file>", "a new file to hold them", "candidate-scenarios.json")
    .option("--model <name>", "the author (default: SHELLYARD_MODEL)")
    .action(async (flags: { n: number; out: string; model?: string }) => {
      const { generate } = await import("./evaluate.ts");
      await generate(flags);
    });

  return command;
}
