import { PACKING, READING_ARCHIVES } from "./archives.ts";
import { COUNTING } from "./counting.ts";
import { CREATING } from "./creating.ts";
import { EDITING } from "./editing.ts";
import { LESSON } from "./lessons.ts";
import { LOOKING } from "./looking.ts";
import { READING_MODES, SETTING_MODES } from "./modes.ts";
import { MOVING } from "./moving.ts";
import { SEARCHING } from "./searching.ts";

const READING = [...LOOKING, ...SEARCHING, ...COUNTING, ...READING_MODES, ...READING_ARCHIVES];
export const CHANGING = [...CREATING, ...EDITING, ...MOVING, ...SETTING_MODES, ...PACKING];
export const JOBS = [LESSON, ...READING, ...CHANGING];
