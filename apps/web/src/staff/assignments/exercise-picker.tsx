import { ArrowDown, ArrowUp, ListPlus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import { Button, IconButton } from "../../shared/ui/button.tsx";
import { Loaded } from "../../shared/ui/feedback.tsx";
import { useLibrary } from "../exercises/queries.ts";
import { type ChoosingProps, LibraryDialog } from "./library-dialog.tsx";

/** An assignment's exercises in their order, and the way to choose others. */
export function ExercisePicker(props: ChoosingProps): ReactNode {
  const { chosen, onChange } = props;
  const [choosing, setChoosing] = useState(false);
  const swap = (upper: number): void =>
    onChange(chosen.toSpliced(upper, 2, ...chosen.slice(upper, upper + 2).reverse()));
  const row = (slug: string, title: string, index: number): ReactNode => (
    <li key={slug} className="row">
      <span className="fill">{title}</span>
      <IconButton
        label={`Move ${title} up`}
        icon={ArrowUp}
        disabled={index === 0}
        onClick={() => swap(index - 1)}
      />
      <IconButton
        label={`Move ${title} down`}
        icon={ArrowDown}
        disabled={index === chosen.length - 1}
        onClick={() => swap(index)}
      />
      <IconButton
        label={`Remove ${title}`}
        icon={X}
        onClick={() => onChange(chosen.toSpliced(index, 1))}
      />
    </li>
  );
  return (
    <Loaded query={useLibrary()}>
      {(library) => (
        <>
          {chosen.length > 0 && (
            <ol className="exercise-order">
              {chosen.map((slug, index) =>
                row(slug, library.find((each) => each.slug === slug)?.title ?? slug, index),
              )}
            </ol>
          )}
          <div>
            <Button icon={ListPlus} onClick={() => setChoosing(true)}>
              Choose exercises…
            </Button>
          </div>
          {/* Inside the assignment's form, Enter on a tick box would save it. */}
          {choosing &&
            createPortal(
              <LibraryDialog {...props} library={library} onClose={() => setChoosing(false)} />,
              document.body,
            )}
        </>
      )}
    </Loaded>
  );
}
