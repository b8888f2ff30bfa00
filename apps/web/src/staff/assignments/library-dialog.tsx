import type { ExerciseSummary } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { Checkbox } from "../../shared/ui/field.tsx";
import { plural } from "../../shared/ui/format.ts";
import { OWN_UNIT } from "../exercises/queries.ts";

export interface ChoosingProps {
  chosen: string[];
  /** `name` is that of the unit or exercise that was just added. */
  onChange(slugs: string[], name?: string): void;
}

interface LibraryDialogProps extends ChoosingProps {
  library: ExerciseSummary[];
  onClose(): void;
}

/** Every exercise that can be assigned, to tick one by one or a unit at a time. */
export function LibraryDialog(props: LibraryDialogProps): ReactNode {
  const { library, chosen, onChange, onClose } = props;
  const units = Map.groupBy(
    library.filter(({ assignable }) => assignable),
    ({ unit }) => unit ?? OWN_UNIT,
  );
  const box = (name: string, exercises: ExerciseSummary[]): ReactNode => {
    const slugs = exercises.map(({ slug }) => slug);
    const tick = (on: boolean): void =>
      on
        ? onChange([...new Set([...chosen, ...slugs])], name)
        : onChange(chosen.filter((slug) => !slugs.includes(slug)));
    return (
      <Checkbox checked={slugs.every((slug) => chosen.includes(slug))} onChange={tick}>
        {name}
      </Checkbox>
    );
  };
  const actions = (
    <>
      <span className="muted" role="status">
        {plural(chosen.length, "exercise")} chosen
      </span>
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Choose exercises" actions={actions} onClose={onClose}>
      <div className="library">
        {[...units].map(([unit, exercises]) => (
          <fieldset key={unit}>
            <legend>{box(unit, exercises)}</legend>
            {exercises[0]?.unitSummary && <p className="muted small">{exercises[0].unitSummary}</p>}
            <ul>
              {exercises.map((exercise) => (
                <li key={exercise.slug}>{box(exercise.title, [exercise])}</li>
              ))}
            </ul>
          </fieldset>
        ))}
      </div>
    </Dialog>
  );
}
