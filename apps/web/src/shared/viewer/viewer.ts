import type { CourseView } from "@shellyard/protocol";
import { createContext, use } from "react";
import type { Me } from "./me.ts";

/** Who is looking, and at which course: the one in the address, or else the one last used. */
export interface Viewer {
  me: Me;
  course: CourseView | undefined;
}

export const ViewerContext = createContext<Viewer | undefined>(undefined);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error("useViewer needs a ViewerContext above it.");
  return viewer;
}

/** For pages under `/courses/:courseId`, which are shown only for a course of the viewer's. */
export function useCourse(): CourseView {
  const { course } = useViewer();
  if (!course) throw new Error("useCourse is for pages under /courses/:courseId.");
  return course;
}
