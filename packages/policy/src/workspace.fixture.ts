import { decide } from "./decide.ts";
import type { Decision, DecisionRequest, Machines } from "./decision/decision.ts";
import { type MemoryEntry, memoryFiles } from "./files/memory.ts";

export const WORKSPACE = "/home/student/workspace";

export const FILES: Readonly<Record<string, MemoryEntry>> = {
  "notes.txt": "one\ntwo\n",
  "data.csv": "a,1\nb,2\n",
  "app.log": "ERROR disk\n",
  "cart.py": "print(1)\n",
  "my file.txt": "spaced\n",
  "empty.txt": "",
  "src/main.py": "main\n",
  "src/util.py": "util\n",
  "docs/readme.md": "read me\n",
  "private/answers.txt": "42\n",
  "link-out": { link: "/etc" },
  "link-private": { link: "private" },
  "/etc/passwd": "root\n",
};

export const MACHINES: Machines = {
  own: { name: "shellyard", sudo: true },
  companions: [
    { name: "server", sudo: true },
    { name: "db", sudo: false },
  ],
};

const files = memoryFiles(WORKSPACE, FILES);

/** Judges a line in a small workspace whose `private` folder is blocked. */
export function judge(command: string, request: Partial<DecisionRequest> = {}): Promise<Decision> {
  const guardrails = { blockedPaths: ["private"], ...request.guardrails };
  return decide({ command, workspace: WORKSPACE, files, ...request, guardrails });
}
