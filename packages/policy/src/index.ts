export { type BlockedContent, BlockedText } from "./blocked-text.ts";
export { decide } from "./decide.ts";
export type {
  Change,
  ChangeKind,
  CommandKind,
  Decision,
  DecisionRequest,
  Effect,
  Guardrails,
  Machines,
  Preview,
  ProfileName,
  Span,
  Verdict,
} from "./decision/decision.ts";
export { PROFILE_NAMES } from "./decision/decision.ts";
export type { FileInfo, FileView } from "./decision/file-view.ts";
export { Guard, guardedPaths } from "./files/guard.ts";
export { type MemoryEntry, memoryFiles } from "./files/memory.ts";
export { type Outline, type OutlinedCommand, outline } from "./outline.ts";
export { changedSince } from "./preview/changed-since.ts";
export { preview } from "./preview/preview.ts";
export { needsTrial, type Trial, withTrial } from "./preview/trial.ts";
export { describeProgram, type KnownProgram, knownPrograms } from "./programs/table.ts";
export { type Reach, reachOf } from "./reach.ts";
export { PROFILES, type Profile } from "./rules/profiles.ts";
export { POLICY_VERSION, RULES } from "./rules/rules.ts";
export { quote } from "./text/quote.ts";
export { guardrailFaults } from "./verdict/entry-faults.ts";
