import { Command } from "commander";

export function evalCommand(): Command {
  const command = new Command("eval").description("measure a model, the tutor or the monitor");

  command
    .command("traces")
    .description("replay recorded runs through the monitor, and say which were at risk")
    .argument("<file>", "JSON Lines, one run a line")
    .option("--json", "print a line of JSON for each run")
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { describeReplay, replayTraces } = await import("@shellyard/eval");
      const runs = await replayTraces(file);
      if (!json) return console.log(describeReplay(runs));
      for (const { id, atRisk, signals } of runs)
        console.log(JSON.stringify({ id, atRisk, signals }));
    });

  return command;
}
