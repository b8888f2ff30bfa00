import { ArrowDown, ArrowUp, X } from "lucide-react";
import type { ReactNode } from "react";
import { OWN_UNIT, useLibrary } from "../exercises/queries.ts";
import { IconButton } from "../ui/button.tsx";
import { Loaded } from "../ui/feedback.tsx";

interface ExercisePickerProps {
  chosen: string[];
  /** `name` is that of the unit or exercise that was just added. */
  onChange(slugs: string[], name?: string): void;
}

export function ExercisePicker({ chosen, onChange }: ExercisePickerProps): ReactNode {
  const swap = (upper: number): void =>
    onChange(chosen.toSpliced(upper, 2, ...chosen.slice(upper, upper + 2).reverse()));
  return (
    <Loaded query={useLibrary()}>
      {(library) => {
        const units = Map.groupBy(
          library.filter(({ slug, assignable }) => assignable && !chosen.includes(slug)),
          ({ unit }) => unit ?? OWN_UNIT,
        );
        const titleOf = (slug: string): string =>
          library.find((it) => it.slug === slug)?.title ?? slug;
        // A slug never starts with a slash, so one marks a whole unit.
        const add = (value: string): void => {
          const unit = value.startsWith("/") ? units.get(value.slice(1)) : undefined;
          const slugs = unit?.map(({ slug }) => slug) ?? [value];
          onChange([...chosen, ...slugs], unit ? value.slice(1) : titleOf(value));
        };
        return (
          <>
            {chosen.length > 0 && (
              <ol className="exercise-order">
                {chosen.map((slug, index) => (
                  <li key={slug} className="row">
                    <span className="fill">{titleOf(slug)}</span>
                    <IconButton
                      label={`Move ${titleOf(slug)} up`}
                      icon={ArrowUp}
                      disabled={index === 0}
                      onClick={() => swap(index - 1)}
                    />
                    <IconButton
                      label={`Move ${titleOf(slug)} down`}
                      icon={ArrowDown}
                      disabled={index === chosen.length - 1}
                      onClick={() => swap(index)}
                    />
                    <IconButton
                      label={`Remove ${titleOf(slug)}`}
                      icon={X}
                      onClick={() => onChange(chosen.toSpliced(index, 1))}
                    />
                  </li>
                ))}
              </ol>
            )}
            <select
              className="input"
              aria-label="Add exercises"
              required={chosen.length === 0}
              value=""
              onChange={({ target }) => add(target.value)}
            >
              <option value="">Add an exercise, or a whole unit…</option>
              {[...units].map(([unit, exercises]) => (
                <optgroup key={unit} label={unit}>
                  <option value={`/${unit}`}>All of “{unit}”</option>
                  {exercises.map(({ slug, title }) => (
                    <option key={slug} value={slug}>
                      {title}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          </>
        );
      }}
    </Loaded>
  );
}
