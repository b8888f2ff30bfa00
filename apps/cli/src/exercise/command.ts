import { Command, InvalidArgumentError } from "commander";

const MAX_SEEDS = 1_000;

export function exerciseCommand(): Command {
  const exercise = new Command("exercise").description("write, try and verify exercises");

  exercise
    .command("new")
    .description("make a folder with a small working exercise to change")
    .argument("<folder>", "the new folder; its name is the exercise's name")
    .action(async (folder: string) => {
      const { createExercise } = await import("./create.ts");
      await createExercise(folder);
    });

  exercise
    .command("try")
    .description("do an exercise as a student would, in a sandbox")
    .argument("<folder>", "the exercise's folder")
    .option("--seed <seed>", "which variant; `verify` uses 1, 2, 3 and so on", "1")
    .action(async (folder: string, { seed }: { seed: string }) => {
      const { tryExercise } = await import("./try.ts");
      await tryExercise(folder, seed);
    });

  exercise
    .command("verify")
    .description("prove that the start fails, the solution passes and each wrong solution fails")
    .argument("<path>", "an exercise, a folder of exercises, or a zip")
    .option("--seeds <count>", "how many variants to prove", seedCount, 3)
    .option("--feedback", "show what a student would be told after each wrong solution")
    .option("--json", "print one JSON line for each exercise, and exit 0")
    .action(async (path: string, options: { seeds: number; feedback?: true; json?: true }) => {
      const { verifyExercises } = await import("./verify.ts");
      await verifyExercises(path, options);
    });

  return exercise;
}

function seedCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MAX_SEEDS) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_SEEDS}.`);
}
