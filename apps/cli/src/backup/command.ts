import { Command } from "commander";

export interface BackupFlags {
  force?: boolean;
  secrets: boolean;
  json?: boolean;
  yes?: boolean;
}

export type RestoreFlags = Omit<BackupFlags, "secrets">;

const WHICH_LAB = "\nThe lab is the one at DATABASE_URL, or else the one in SHELLYARD_DATA.";
const SUDO = "use sudo, if the lab's Postgres needs it to start, without asking";

export function backupCommand(): Command {
  return new Command("backup")
    .description("save the whole lab to one file, whether or not it is running")
    .argument("[file]", "where to save it, or - for standard output (default: named by the time)")
    .option("-f, --force", "replace the file if it exists")
    .option("--no-secrets", "leave out SHELLYARD_SECRET and the demo's passwords")
    .option("--json", "print the result as JSON")
    .option("-y, --yes", SUDO)
    .addHelpText("after", WHICH_LAB)
    .action(async (file: string | undefined, flags: BackupFlags) => {
      const { backup } = await import("./backup.ts");
      await backup(file, flags);
    });
}

export function restoreCommand(): Command {
  return new Command("restore")
    .description("make a lab from a backup, or put a stopped lab back as it was")
    .argument("<file>", "the backup, or - for standard input")
    .option("-f, --force", "replace the lab that is there, and lose all that it holds")
    .option("--json", "print the result as JSON")
    .option("-y, --yes", SUDO)
    .addHelpText("after", WHICH_LAB)
    .action(async (file: string, flags: RestoreFlags) => {
      const { restore } = await import("./restore.ts");
      await restore(file, flags);
    });
}
