import type { MemberView, SectionMoves, SectionView } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { courseApi, read } from "../../shared/api/client.ts";
import { usePages } from "../../shared/api/queries.ts";
import { hasMember, refreshAfterMove, useSections } from "../../shared/sections/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { Dialog } from "../../shared/ui/dialog.tsx";
import { ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { Checkbox, SearchBox } from "../../shared/ui/field.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { MarkChanges } from "./mark-changes.tsx";

type Moves = SectionMoves["moves"];

interface Membership {
  login: string;
  section: SectionView;
  label: ReactNode;
}

/** The sections of one person. */
export function PersonSectionsDialog({
  member,
  onClose,
}: {
  member: MemberView;
  onClose(): void;
}): ReactNode {
  const { data: sections = [] } = useSections();
  const memberships = sections.map((section) => ({
    login: member.login,
    section,
    label: section.name,
  }));
  return (
    <MembershipsDialog
      title={`Sections of ${member.name}`}
      memberships={memberships}
      onClose={onClose}
    />
  );
}

/** The students and staff of one section. */
export function SectionPeopleDialog({
  section,
  onClose,
}: {
  section: SectionView;
  onClose(): void;
}): ReactNode {
  const { id } = useCourse();
  const [q, search] = useState("");
  const members = usePages(["members", id, "choices", q], (cursor) =>
    courseApi.members.$get({ param: { id }, query: { q, sort: "surname", cursor } }),
  );
  const people = members.data?.pages.flatMap(({ items }) => items) ?? [];
  const memberships = people
    .toSorted((a, b) => Number(a.role === "student") - Number(b.role === "student"))
    .map(({ login, name, role }) => ({
      login,
      section,
      label: (
        <>
          {name} <span className="muted small">{role === "student" ? login : role}</span>
        </>
      ),
    }));
  return (
    <MembershipsDialog
      title={`People of ${section.name}`}
      memberships={memberships}
      onClose={onClose}
    >
      <SearchBox label="Search people" value={q} onSearch={search} />
      <ErrorMessage error={members.error} />
      {members.isSuccess && people.length === 0 && <p className="muted">Nobody matches.</p>}
      {members.hasNextPage && <p className="muted">Search to find those who are not listed.</p>}
    </MembershipsDialog>
  );
}

/** A box for each membership. What the ticks would do to marks is shown before it can be saved. */
function MembershipsDialog(props: {
  title: string;
  memberships: Membership[];
  onClose(): void;
  children?: ReactNode;
}): ReactNode {
  const { title, memberships, onClose, children } = props;
  const { id } = useCourse();
  const [moves, setMoves] = useState<Moves>([]);
  const send = (dryRun: boolean) =>
    read(
      courseApi.sections.moves.$post({
        param: { id },
        query: { dryRun: String(dryRun) },
        json: { moves },
      }),
    );
  const preview = useQuery({
    queryKey: ["section-preview", id, moves],
    queryFn: () => send(true),
    enabled: moves.length > 0,
    gcTime: 0,
  });
  const save = useMutation({ mutationFn: () => send(false).then(onClose).then(refreshAfterMove) });

  const box = ({ login, section, label }: Membership): ReactNode => {
    const others = moves.filter(
      (move) => move.login !== login || ![...move.join, ...move.leave].includes(section.id),
    );
    const wasIn = hasMember(section, login);
    const isMoved = others.length < moves.length;
    const move = { login, join: wasIn ? [] : [section.id], leave: wasIn ? [section.id] : [] };
    return (
      <Checkbox
        key={`${section.id} ${login}`}
        checked={wasIn !== isMoved}
        onChange={() => setMoves(isMoved ? others : [...moves, move])}
      >
        {label}
      </Checkbox>
    );
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={!preview.isSuccess}
        busy={save.isPending}
        onClick={() => save.mutate()}
      >
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      {children}
      <div className="section-choices">{memberships.map(box)}</div>
      {moves.length > 0 && (
        <Loaded query={preview}>{({ marks }) => <MarkChanges marks={marks} />}</Loaded>
      )}
      <ErrorMessage error={save.error} />
    </Dialog>
  );
}
