import { Command } from "commander";

export function doctorCommand(): Command {
  return new Command("doctor")
    .description("check the engine, the sandbox, the disk, the database and the model")
    .option("--fix", "start Ollama and download the model, if they are what is missing")
    .option("--json", "print one JSON line for each check, and exit 0")
    .action(async (options: { fix?: boolean; json?: boolean }) => {
      const { doctor } = await import("./doctor.ts");
      await doctor(options);
    });
}
