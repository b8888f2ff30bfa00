import type { MarkingQueue } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ExerciseParam } from "../../shared/marking/href.ts";
import { exerciseApi, refreshMarking } from "../../shared/marking/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { plural } from "../../shared/ui/format.ts";

export function ReleaseButton(props: { param: ExerciseParam; queue: MarkingQueue }): ReactNode {
  const { param, queue } = props;
  const { released } = queue.rubric;
  const [isAsking, ask] = useState(false);
  const toggle = useMutation({
    async mutationFn() {
      await exerciseApi.rubric.$patch({ param, json: { released: !released } });
      ask(false);
      await refreshMarking();
    },
  });
  const marked = queue.items.filter(({ points }) => points !== null).length;
  const unmarked = queue.items.length - marked;
  const words = released ? "Withdraw feedback" : "Release feedback";
  return (
    <>
      <Button icon={released ? EyeOff : Eye} onClick={() => ask(true)}>
        {words}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`${words}?`}
          confirm={released ? "Withdraw" : "Release"}
          action={toggle}
          onConfirm={() => toggle.mutate()}
          onClose={() => ask(false)}
        >
          <p>
            {plural(marked, "student")} will {released ? "no longer see" : "see"} their feedback,
            and its effect on their mark.
          </p>
          {!released && unmarked > 0 && (
            <p>
              The work of {unmarked} more is not marked yet. Each will see theirs once it is saved.
            </p>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
