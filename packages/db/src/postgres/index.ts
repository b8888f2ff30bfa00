export { connect, type Db, migrate } from "./connection.ts";
export { labId, readLabValue, writeLabValue } from "./lab-values.ts";
export { toPage } from "./lists.ts";
export { loggable } from "./loggable.ts";
export { compareSchema, recordedRelease, recordRelease } from "./release.ts";
