import type { AuditFilter } from "@shellyard/protocol";
import { type Command, Option } from "commander";
import {
  assignmentOption,
  type CourseFlags,
  courseCommand,
  courseOption,
  dateTime,
  type OutFlag,
  outOption,
  type SectionFlag,
  sectionOption,
  wholeNumber,
} from "../shared/flags.ts";

export interface AuditFlags
  extends CourseFlags,
    SectionFlag,
    Partial<Pick<AuditFilter, "kind" | "decision" | "rule" | "student" | "from" | "to">> {
  assignment?: string;
  unreviewed?: true;
}

export type ListFlags = AuditFlags & { limit: number };
export type ExportFlags = AuditFlags & OutFlag & { format: "csv" | "jsonl" };

/** Adds to `shellyard audit` the commands that read it through the API. */
export function addAuditReading(audit: Command): void {
  withFilters(courseCommand(audit, "list", "list a course's audit, newest first"))
    .option("-n, --limit <count>", "how many rows", wholeNumber, 50)
    .action(async (text: string | undefined, flags: ListFlags) => {
      const { listAudit } = await import("./audit.ts");
      await listAudit(text, flags);
    });
  withFilters(audit.command("export").addOption(courseOption()))
    .description("write every row that matches")
    .addOption(
      new Option("--format <format>", "the file's").choices(["csv", "jsonl"]).default("csv"),
    )
    .addOption(outOption())
    .action(async (text: string | undefined, flags: ExportFlags) => {
      const { exportAudit } = await import("./audit.ts");
      await exportAudit(text, flags);
    });
}

function withFilters(command: Command): Command {
  const kinds = "decision approval result undo guardrails staff erasure retention all".split(" ");
  return command
    .argument("[text]", "only commands that hold this text")
    .addOption(new Option("--kind <kind>", "which rows").choices(kinds).default("decision"))
    .addOption(new Option("--decision <decision>", "only these").choices(["run", "ask", "refuse"]))
    .option("--rule <rule>", "only one rule's decisions")
    .option("--student <login>", "only one student")
    .addOption(assignmentOption("only one assignment"))
    .addOption(sectionOption())
    .option("--from <time>", "from this local date or time on", instant)
    .option("--to <time>", "before this local date or time", instant)
    .option("--unreviewed", "only rows that nobody has marked as reviewed");
}

function instant(text: string): string {
  return new Date(dateTime("00:00")(text)).toISOString();
}
