import { FileSpreadsheet } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "../../shared/ui/button.tsx";
import { EmptyState } from "../../shared/ui/feedback.tsx";
import { Field } from "../../shared/ui/field.tsx";
import "./roster.css";

/** Takes a roster as a chosen file, a dropped one, or pasted text. */
export function RosterPicker({ onPick }: { onPick(file: File): void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState("");
  const pick = (files: FileList | null): void => {
    if (files?.[0]) onPick(files[0]);
  };
  const choose = (
    <Button variant="primary" onClick={() => input.current?.click()}>
      Choose a file
    </Button>
  );
  return (
    <>
      <section
        className="roster-drop"
        aria-label="Roster file"
        onDrop={(event) => pick(event.dataTransfer.files)}
      >
        <EmptyState icon={FileSpreadsheet} title="Drop your class list here" action={choose}>
          An export from Canvas, Blackboard, Brightspace, Moodle, Google Classroom or GitHub
          Classroom, or any CSV or .xlsx file with e-mail addresses or user names.
        </EmptyState>
        <input
          hidden
          ref={input}
          type="file"
          onChange={({ target }) => {
            pick(target.files);
            // So that the same file can be chosen again once it is corrected.
            target.value = "";
          }}
        />
      </section>
      <Field label="Or paste a list" hint="Addresses, or rows copied from a spreadsheet.">
        {(control) => (
          <textarea
            {...control}
            rows={4}
            spellCheck={false}
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
        )}
      </Field>
      <div>
        <Button
          disabled={!pasted.trim()}
          onClick={() => onPick(new File([pasted], "the pasted list"))}
        >
          Preview
        </Button>
      </div>
    </>
  );
}
