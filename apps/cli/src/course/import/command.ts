import { Command } from "commander";

export interface ImportFlags {
  into?: string;
  data?: string[];
  dataIn?: string;
}

export function importCommand(): Command {
  return new Command("import")
    .description("make a course folder from a lesson of The Carpentries Workbench")
    .argument("<lesson>", "the lesson's folder, which holds config.yaml")
    .option("--into <folder>", "the new folder; by default, the lesson's name and -course")
    .option("--data <file...>", "zips or files that the lesson has learners download")
    .option(
      "--data-in <folder>",
      "where students get the data; by default, as the set-up page says",
    )
    .action(async (lesson: string, flags: ImportFlags) => {
      const { importLesson } = await import("./import.ts");
      await importLesson(lesson, flags);
    });
}
