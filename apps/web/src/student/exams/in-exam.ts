import { useViewer } from "../../shared/viewer/viewer.ts";

/** Whether the viewer is sitting an exam, in which case the server refuses all else. */
export function useInExam(): boolean {
  return useViewer().me.exams.length > 0;
}
