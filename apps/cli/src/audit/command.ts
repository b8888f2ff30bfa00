import type { AuditHead } from "@shellyard/db";
import { Command, InvalidArgumentError } from "commander";
import { addAuditReading } from "../remote/audit/command.ts";

export interface VerifyFlags {
  course?: string;
  json?: boolean;
  head?: (AuditHead & { courseId: string })[];
}

const HEAD = /^([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}):([1-9]\d{0,8}):([0-9a-f]{64})$/;

export function auditCommand(): Command {
  const audit = new Command("audit").description("search, export and verify the audit");
  addAuditReading(audit);
  audit
    .command("verify")
    .description("check each course's hash chain and print its head; exits 1 on a fault")
    .option("--course <id>", "check only this course")
    .option("--head <heads...>", "heads from earlier runs, which must still be there", addHead)
    .option("--json", "print a JSON line for each course")
    .action(async (flags: VerifyFlags) => {
      const { verify } = await import("./verify.ts");
      if (!(await verify(flags))) process.exitCode = 1;
    });
  return audit;
}

function addHead(text: string, earlier: VerifyFlags["head"] = []): VerifyFlags["head"] {
  const [, courseId, seq, hash] = HEAD.exec(text.trim().toLowerCase()) ?? [];
  if (courseId && hash) return [...earlier, { courseId, seq: Number(seq), hash }];
  throw new InvalidArgumentError("A head is COURSE:ROW:HASH, as this command prints it.");
}
