import { useMutation, useQuery } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { read } from "../../shared/api/client.ts";
import { queries } from "../../shared/api/queries.ts";
import { AttemptList } from "../../shared/assignments/attempt-list.tsx";
import { courseTime } from "../../shared/assignments/course-time.ts";
import {
  type AssignmentParam,
  assignmentApi,
  refreshAssignments,
  type TabProps,
} from "../../shared/assignments/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { Callout } from "../../shared/ui/feedback.tsx";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { StudentFilter } from "../students/student-filter.tsx";

export function AttemptsTab({ assignment, param }: TabProps): ReactNode {
  const { role } = useCourse();
  const [student] = useUrlFilter("student");
  const [exercise, setExercise] = useUrlFilter("exercise");
  const [confirming, setConfirming] = useState(false);
  const { exercises } = assignment;
  const chosen =
    exercises.length === 1 ? exercises[0] : exercises.find(({ slug }) => slug === exercise);
  const regrade = useMutation({
    mutationFn: (slug: string) =>
      read(assignmentApi.regrades.$post({ param, json: { exercise: slug } })),
    onSuccess: () => refreshAssignments().then(() => setConfirming(false)),
  });
  return (
    <>
      <div className="filters row">
        <StudentFilter />
        <select
          className="input"
          aria-label="Exercise"
          value={exercise}
          onChange={({ target }) => setExercise(target.value)}
        >
          <option value="">Every exercise</option>
          {exercises.map(({ slug, title }) => (
            <option key={slug} value={slug}>
              {title}
            </option>
          ))}
        </select>
        {role === "instructor" && (
          <Button
            icon={RefreshCw}
            disabled={!chosen}
            title={chosen ? undefined : "Choose an exercise first"}
            onClick={() => setConfirming(true)}
          >
            Regrade…
          </Button>
        )}
      </div>
      {chosen && <LatestRegrade param={param} exercise={chosen.slug} />}
      <AttemptList assignment={assignment} filter={{ student, exercise }} />
      {confirming && chosen && (
        <ConfirmDialog
          title={`Regrade “${chosen.title}”?`}
          confirm="Regrade"
          action={regrade}
          onConfirm={() => regrade.mutate(chosen.slug)}
          onClose={() => setConfirming(false)}
        >
          <p>
            Every student's attempts are marked again by the newest proven version, so marks can
            rise or fall. Work that began with other files or variables than that version gives is
            left as it is.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}

function LatestRegrade({
  param,
  exercise,
}: {
  param: AssignmentParam;
  exercise: string;
}): ReactNode {
  const { timeZone } = useCourse();
  const { data } = useQuery({
    queryKey: ["assignments", param, "regrades"],
    queryFn: async () => (await read(assignmentApi.regrades.$get({ param }))).items,
    refetchInterval: ({ state }) => (state.data?.some(({ outcome }) => !outcome) ? 1_000 : false),
  });
  const latest = data?.find((regrade) => regrade.exercise === exercise);
  const finished = latest?.outcome ? latest.id : undefined;
  const { id, assignmentId } = param;
  useEffect(() => {
    const queryKey = ["assignments", { id, assignmentId }, "attempts"];
    if (finished) void queries.invalidateQueries({ queryKey });
  }, [finished, id, assignmentId]);
  return (
    latest && (
      <Callout
        role="status"
        action={<span className="muted">{courseTime(latest.at, timeZone)}</span>}
      >
        Regrade by version {latest.version}. {latest.outcome ?? "It is under way…"}
      </Callout>
    )
  );
}
