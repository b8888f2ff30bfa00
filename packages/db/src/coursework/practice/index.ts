export { readPractice, recordPracticeCheck } from "./checks.ts";
export { beginPractice, findPractice } from "./fresh-variant.ts";
export { readSkills } from "./skills.ts";
