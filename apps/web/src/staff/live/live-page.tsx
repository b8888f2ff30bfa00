import type { ClassRow } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { Megaphone, Pause, Play, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { courseApi } from "../../shared/api/client.ts";
import { ME, queries } from "../../shared/api/queries.ts";
import { useShownSection } from "../../shared/sections/filter.tsx";
import { Button } from "../../shared/ui/button.tsx";
import { Choice } from "../../shared/ui/choice.tsx";
import { Callout, EmptyState, ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { Checkbox, SearchBox } from "../../shared/ui/field.tsx";
import { Filters, Page } from "../../shared/ui/page.tsx";
import { preference } from "../../shared/ui/preference.ts";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { ClassTable } from "./class-table.tsx";
import { ClassTiles } from "./class-tiles.tsx";
import { ClassMessageDialog, StudentDialog, type StudentTask } from "./dialogs.tsx";
import { LiveExams } from "./live-exams.tsx";
import { isAtWork, useClass } from "./use-class.ts";
import "./live.css";

const VIEWS = [
  { value: "", label: "All", fits: () => true },
  { value: "stuck", label: "Stuck", fits: (row: ClassRow) => row.stuck !== null },
  { value: "hands", label: "Hands", fits: (row: ClassRow) => row.hand !== null },
  { value: "at-work", label: "At work", fits: isAtWork },
] as const;

const LAYOUTS = [
  { value: "list", label: "List" },
  { value: "tiles", label: "Tiles" },
] as const;

const useLayout = preference<"list" | "tiles">("class.layout", "list");

export default function LivePage(): ReactNode {
  const { id, tutorPaused } = useCourse();
  const [frozen, freeze] = useState(false);
  const section = useShownSection();
  const students = useClass(id, frozen);
  const [announcing, setAnnouncing] = useState(false);
  const pause = useMutation({
    mutationFn: () => courseApi.class.tutor.$put({ param: { id }, json: { paused: !tutorPaused } }),
    onSuccess: () => queries.invalidateQueries({ queryKey: ME }),
  });

  const actions = (
    <>
      <Checkbox checked={frozen} onChange={freeze}>
        Freeze the list
      </Checkbox>
      <Button icon={Megaphone} onClick={() => setAnnouncing(true)}>
        {section ? "Message the section" : "Message all"}
      </Button>
      <Button
        icon={tutorPaused ? Play : Pause}
        busy={pause.isPending}
        onClick={() => pause.mutate()}
      >
        {tutorPaused ? "Resume tutor" : "Pause tutor"}
      </Button>
    </>
  );
  return (
    <Page title="Live class" actions={actions}>
      <ErrorMessage error={pause.error} />
      {tutorPaused && (
        <Callout tone="ask">
          The tutor is paused for the class, with hints and Explain. Terminals still work.
        </Callout>
      )}
      {students.data && students.error && (
        <Callout tone="refuse" role="alert">
          This list is out of date. {students.error.message}
        </Callout>
      )}
      <LiveExams />
      <Loaded query={students}>
        {(rows) => <Class rows={rows} now={students.dataUpdatedAt} frozen={frozen} />}
      </Loaded>
      {announcing && <ClassMessageDialog onClose={() => setAnnouncing(false)} />}
    </Page>
  );
}

function Class(props: { rows: ClassRow[]; now: number; frozen: boolean }): ReactNode {
  const { rows, now, frozen } = props;
  const { id } = useCourse();
  const [q, search] = useUrlFilter("q");
  const [chosen, choose] = useUrlFilter("show");
  const [layout, setLayout] = useLayout();
  const [task, setTask] = useState<StudentTask>();
  if (rows.length === 0) {
    const add = (
      <Link className="button" href={`/courses/${id}/students`}>
        Add students
      </Link>
    );
    return (
      <EmptyState icon={Users} title="No students yet" action={add}>
        Each will have a line here, with those who are stuck at the top.
      </EmptyState>
    );
  }

  const view = VIEWS.find(({ value }) => value === chosen) ?? VIEWS[0];
  const options = VIEWS.map(({ value, label, fits }) => ({
    value,
    label: `${label} ${rows.filter(fits).length}`,
  }));
  const matches = ({ name, login, exercise }: ClassRow): boolean =>
    [name, login, exercise?.title].some((text) => text?.toLowerCase().includes(q.toLowerCase()));
  const shown = rows.filter(view.fits).filter(matches);
  const Layout = layout === "tiles" ? ClassTiles : ClassTable;
  const student = task && rows.find((row) => row.id === task.studentId);
  return (
    <>
      <Filters>
        <SearchBox label="Find a student or exercise" value={q} onSearch={search} />
        <Choice
          label="Show"
          look="segments"
          options={options}
          value={view.value}
          onChange={choose}
        />
        <Choice
          label="Layout"
          look="segments"
          options={LAYOUTS}
          value={layout}
          onChange={setLayout}
        />
      </Filters>
      {shown.length > 0 ? (
        <Layout rows={shown} now={now} onTask={setTask} />
      ) : (
        <EmptyState icon={Users} title="Nobody, just now" />
      )}
      {student && (
        <StudentDialog
          task={task}
          student={student}
          frozen={frozen}
          onClose={() => setTask(undefined)}
        />
      )}
    </>
  );
}
