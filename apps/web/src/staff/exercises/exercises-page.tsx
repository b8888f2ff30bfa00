import type { ExerciseSummary } from "@shellyard/protocol";
import { Download, Plus, SearchX, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { exerciseHref } from "../../shared/assignments/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { SearchBox } from "../../shared/ui/field.tsx";
import { Filters, Page } from "../../shared/ui/page.tsx";
import { type Column, Table } from "../../shared/ui/table.tsx";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { NewExerciseDialog } from "./new-exercise-dialog.tsx";
import { editorHref, exportHref, OWN_UNIT, useLibrary } from "./queries.ts";
import { VerificationBadge } from "./verification.tsx";
import "./exercises.css";

export default function ExercisesPage(): ReactNode {
  const { id, role } = useCourse();
  const library = useLibrary();
  const [search, setSearch] = useUrlFilter("q");
  const [dialog, open] = useState<"new" | "import">();
  const close = (): void => open(undefined);
  const matches = ({ slug, title, unit, skills }: ExerciseSummary): boolean =>
    [slug, title, unit ?? OWN_UNIT, ...skills]
      .join("\n")
      .toLowerCase()
      .includes(search.toLowerCase());

  const columns: Column<ExerciseSummary>[] = [
    {
      header: "Title",
      cell: ({ slug, title }) => <Link href={editorHref(id, slug)}>{title}</Link>,
    },
    { header: "Unit", fit: true, cell: ({ unit }) => unit ?? OWN_UNIT },
    { header: "Teaches", cell: ({ skills }) => <span className="muted">{skills.join(", ")}</span> },
    { header: "State", fit: true, cell: (exercise) => <VerificationBadge {...exercise} /> },
    {
      header: "As a student",
      fit: true,
      cell: ({ slug, title }) => (
        <Link href={exerciseHref(id, slug)} aria-label={`Try ${title}`}>
          Try
        </Link>
      ),
    },
  ];
  const actions = (
    <>
      {library.data?.some(({ version }) => version !== null) && (
        <a className="button" href={exportHref(id)}>
          <Download /> Export
        </a>
      )}
      {role === "instructor" && (
        <>
          <Button icon={Upload} onClick={() => open("import")}>
            Import…
          </Button>
          <Button variant="primary" icon={Plus} onClick={() => open("new")}>
            New…
          </Button>
        </>
      )}
    </>
  );
  return (
    <Page
      title="Exercises"
      summary="Your own, and the course that ships. Each is proven before it can be assigned."
      actions={actions}
    >
      <Filters>
        <SearchBox label="Search exercises" value={search} onSearch={setSearch} />
      </Filters>
      <Loaded query={library}>
        {(items) => (
          <Table
            label="Exercises"
            columns={columns}
            rows={items.filter(matches)}
            rowKey={({ slug }) => slug}
            empty={<EmptyState icon={SearchX} title="No exercise matches" />}
          />
        )}
      </Loaded>
      {dialog === "new" && <NewExerciseDialog onClose={close} />}
      {dialog === "import" && <ImportDialog onClose={close} />}
    </Page>
  );
}
