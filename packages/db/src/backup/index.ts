export { type Dump, dumpDatabase } from "./dump.ts";
export { loadDatabase } from "./load.ts";
export { settleRestoredLab } from "./settle.ts";
