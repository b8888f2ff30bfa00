export const COURSE_FILE = "course.yaml";
