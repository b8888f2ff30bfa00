import type { SessionView } from "@shellyard/protocol";
import { createContext, use } from "react";
import type { Conversation } from "./conversation.ts";
import type { Tutor } from "./use-tutor.ts";

/** What every pane of the lab shares. */
export interface Lab {
  session: SessionView;
  conversation: Conversation;
  tutor: Tutor;
  /** Wakes a suspended session, or follows an ended one with a new one. */
  reopen(): void;
  refresh(): void;
  openDialog(dialog: LabDialog): void;
}

export type LabDialog = { name: "explain"; command: string } | { name: "reset" | "end" };

export const LabContext = createContext<Lab | undefined>(undefined);

export function useLab(): Lab {
  const lab = use(LabContext);
  if (!lab) throw new Error("useLab needs a LabContext above it.");
  return lab;
}
