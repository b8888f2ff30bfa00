export { changeCourseSettings, createCourse, findCourse, listCourses } from "./courses.ts";
export { isStaffAnywhere, listMembers, removeMember, setMember } from "./members.ts";
