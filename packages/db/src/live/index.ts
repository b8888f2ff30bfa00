export { listClass } from "./class.ts";
export { findHand, lowerHand, raiseHand } from "./hands.ts";
export { type Presence, type Student, savePresence } from "./presence.ts";
export * from "./staff-actions.ts";
export * from "./watches.ts";
