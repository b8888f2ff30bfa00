import type { CourseView } from "@shellyard/protocol";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { courseApi, read } from "../shared/api/client.ts";
import { exerciseHref } from "../shared/assignments/queries.ts";
import { Loading } from "../shared/ui/feedback.tsx";
import type { Me } from "../shared/viewer/me.ts";
import { navLinks } from "./routes.ts";

/** Opens a course: for staff at its dashboard, for a newcomer at its first lesson, or else in the lab. */
export function CourseHome({ me, course }: { me: Me; course: CourseView }): ReactNode {
  const [dashboard] = navLinks("teach", me, course);
  return dashboard ? <Redirect replace to={dashboard.href} /> : <StudentHome id={course.id} />;
}

function StudentHome({ id }: { id: string }): ReactNode {
  const { data, isPending } = useQuery({
    queryKey: ["first-lesson", id],
    queryFn: () => read(courseApi["first-lesson"].$get({ param: { id } })),
    gcTime: 0,
  });
  if (isPending) return <Loading />;
  const lesson = data?.lesson;
  const to = lesson ? exerciseHref(id, lesson.exercise, lesson.assignmentId) : `/courses/${id}/lab`;
  return <Redirect replace to={to} />;
}
