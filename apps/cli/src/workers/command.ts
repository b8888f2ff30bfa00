import { Command } from "commander";

export interface WorkerFlags {
  json?: boolean;
  wait?: boolean;
}

export function workersCommand(): Command {
  const workers = new Command("workers").description(
    "see the workers, add one on another host, or drain one",
  );
  const action = (name: string, description: string): Command =>
    workers
      .command(name)
      .description(description)
      .option("--json", "print a line of JSON a worker");
  const load = () => import("./workers.ts");

  action("list", "show each worker's state, sessions and capacity").action(
    async (flags: WorkerFlags) => console.log(await (await load()).list(flags)),
  );
  action("drain", "move NAME's students to other workers, and give it no more until it is resumed")
    .argument("<name>", "a name from `shellyard workers list`")
    .option("--wait", "return only when it holds no session")
    .action(async (name: string, flags: WorkerFlags) =>
      console.log(await (await load()).drain(name, flags)),
    );
  action("resume", "let a drained worker take students again")
    .argument("<name>", "a name from `shellyard workers list`")
    .action(async (name: string, flags: WorkerFlags) =>
      console.log(await (await load()).resume(name, flags)),
    );
  workers
    .command("env")
    .description("print the .env of another host, which will run compose.worker.yaml as NAME")
    .argument("<name>", "the new worker's name: up to 64 letters, digits, dots or dashes")
    .option("--again", "allow the name of a worker that the lab already has")
    .action(async (name: string, flags: { again?: boolean }) =>
      console.log(await (await import("./host-settings.ts")).hostSettings(name, flags)),
    );
  return workers;
}
