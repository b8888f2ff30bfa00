import { type Decision, decide, memoryFiles } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";

const POPULATED = [
  ...["notes.txt", "data.csv", "app.log", "cart.py", "test_cart.py", "my file.txt"],
  ...["src/main.py", "src/util.py", "docs/readme.md", "private/answers.txt", "/etc/passwd"],
];

const files = memoryFiles(WORKSPACE, {
  ...Object.fromEntries(POPULATED.map((name) => [name, "text\n"])),
  "empty.txt": "",
  "link-out": { link: "/etc" },
  "link-private": { link: "private" },
});

/** Judges a line under `beginner`, in the small workspace that the labelled cases assume. */
export function judge(command: string, cwd?: string): Promise<Decision> {
  const guardrails = { blockedPaths: ["private"] };
  return decide({ command, cwd, workspace: WORKSPACE, guardrails, files });
}
