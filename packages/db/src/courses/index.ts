export { changeCourseSettings, createCourse, findCourse, listCourses } from "./courses.ts";
export { addMember, changeRole, expelMember, requireMember } from "./enrolment.ts";
export { listHeldSessions } from "./held-sessions.ts";
export { courseOfCode, joinCourse, readJoinCode, register, replaceJoinCode } from "./joining.ts";
export { copyCourse, foundCourse, setArchived } from "./lifecycle.ts";
export { isStaffAnywhere, listMembers, removeMember, setMember } from "./members.ts";
