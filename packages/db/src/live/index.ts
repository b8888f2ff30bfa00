export { listClass } from "./class.ts";
export { findHand, lowerHand, raiseHand } from "./hands.ts";
export { type Presence, savePresence } from "./presence.ts";
export * from "./recordings.ts";
export * from "./staff-actions.ts";
export { reviewViewers, type Viewer, type ViewerStanding } from "./viewers.ts";
export * from "./watches.ts";
