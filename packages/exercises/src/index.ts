export { solve } from "./attempt.ts";
export type { Sandboxes } from "./bench.ts";
export type { LiveState } from "./checks/live.ts";
export { GradingError } from "./errors.ts";
export { grade, type Work } from "./grade.ts";
export { prepare, type Start } from "./prepare.ts";
export { sandboxesUntil } from "./sandboxes-until.ts";
export { anySolves, type Position } from "./try-commands.ts";
export { type Verification, verify } from "./verify.ts";
