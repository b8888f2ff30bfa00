export { addMember, changeRole, expelMember, requireMember } from "./enrolment.ts";
export { courseOfCode, joinCourse, readJoinCode, register, replaceJoinCode } from "./joining.ts";
