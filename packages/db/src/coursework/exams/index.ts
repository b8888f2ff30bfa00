export { giveTimeBack, setExtraTime } from "./more-time.ts";
export { runningExams } from "./running.ts";
export { handIn, listSittings, startSitting } from "./sittings.ts";
