export { changeCourseSettings, createCourse, findCourse, listCourses } from "./courses.ts";
export { listHeldSessions } from "./held-sessions.ts";
export { isStaffAnywhere, listMembers, removeMember, setMember } from "./members.ts";
export type { Student } from "./student.ts";
