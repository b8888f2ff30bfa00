import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { courseApi, read } from "../../../shared/api/client.ts";
import { ErrorMessage } from "../../../shared/ui/feedback.tsx";
import { Field } from "../../../shared/ui/field.tsx";
import { Section } from "../../../shared/ui/page.tsx";
import { useCourse } from "../../../shared/viewer/viewer.ts";
import { StudentOptions } from "../../students/student-filter.tsx";
import { DecisionChange, DecisionReason } from "./comparison.tsx";
import { useSettled } from "./use-settled.ts";
import type { Draft } from "./what-if.tsx";

export function TryCommand({ saved, value }: Draft): ReactNode {
  const { id } = useCourse();
  const [command, setCommand] = useState("");
  const [student, setStudent] = useState("");
  const json = useSettled({ command, student: student || undefined, change: value });
  const { data, error } = useQuery({
    queryKey: ["try", id, saved, json],
    queryFn: () => read(courseApi.guardrails.try.$post({ param: { id }, json })),
    enabled: json.command.trim() !== "",
  });
  return (
    <Section title="Try a command" summary="See what these guardrails decide. Nothing is run.">
      <Field label="Command to try">
        {(control) => (
          <textarea
            {...control}
            className={`${control.className} mono`}
            rows={2}
            spellCheck={false}
            autoCapitalize="off"
            placeholder="rm -r notes"
            value={command}
            onChange={({ target }) => setCommand(target.value)}
          />
        )}
      </Field>
      <Field label="Against the files of">
        {(control) => (
          <select {...control} value={student} onChange={({ target }) => setStudent(target.value)}>
            <option value="">An empty workspace</option>
            <StudentOptions />
          </select>
        )}
      </Field>
      <ErrorMessage error={error} />
      <div className="stack" aria-live="polite">
        {data && (
          <>
            <DecisionChange {...data} />
            <DecisionReason {...data.after} />
          </>
        )}
      </div>
    </Section>
  );
}
