export type {
  Change,
  ChangeKind,
  CommandKind,
  Decision,
  DecisionRequest,
  Effect,
  Guardrails,
  Preview,
  ProfileName,
  Span,
  Verdict,
} from "./decision.ts";
export { PROFILE_NAMES } from "./decision.ts";
export { type MemoryEntry, memoryFiles } from "./files/memory.ts";
export type { FileInfo, FileView } from "./files/view.ts";
export { quote } from "./quote.ts";
