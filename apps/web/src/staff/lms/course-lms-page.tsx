import { type LtiLink, plural } from "@shellyard/protocol";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Plug } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { courseApi, read } from "../../shared/api/client.ts";
import { REFRESH_MS, refreshLms } from "../../shared/lms/queries.ts";
import { Button } from "../../shared/ui/button.tsx";
import { ConfirmDialog } from "../../shared/ui/dialog.tsx";
import { Callout, EmptyState, ErrorMessage, Loaded } from "../../shared/ui/feedback.tsx";
import { Page, Section } from "../../shared/ui/page.tsx";
import { Time } from "../../shared/ui/time.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { ScoreTable } from "./score-table.tsx";
import "../../shared/lms/lms.css";

export default function CourseLmsPage(): ReactNode {
  const { id } = useCourse();
  const links = useQuery({
    queryKey: ["lms", "links", id],
    queryFn: () => read(courseApi.lms.links.$get({ param: { id } })),
    refetchInterval: REFRESH_MS,
  });
  const byFile = (
    <Link className="button" href={`/courses/${id}/grades/lms`}>
      Send marks by file instead
    </Link>
  );
  return (
    <Page title="LMS" summary="The roster follows the LMS, and released marks go to its gradebook.">
      <Loaded query={links}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={Plug} title="This course is not linked to an LMS" action={byFile}>
              Once an administrator has registered your LMS, open Shellyard from your course there.
            </EmptyState>
          ) : (
            <>
              {items.some(({ marksPaused }) => marksPaused) && (
                <Callout tone="ask">
                  This lab was restored from a backup. Marks wait until an administrator resumes
                  sending them.
                </Callout>
              )}
              {items.map((link) => (
                <LinkSection key={link.id} link={link} />
              ))}
              <ScoreTable />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function LinkSection({ link }: { link: LtiLink }): ReactNode {
  const { id, role } = useCourse();
  const [isAsking, setAsking] = useState(false);
  const reread = useMutation({
    mutationFn: () => courseApi.lms.roster.$post({ param: { id } }),
    onSuccess: refreshLms,
  });
  const unlink = useMutation({
    mutationFn: () => courseApi.lms.links[":linkId"].$delete({ param: { id, linkId: link.id } }),
    onSuccess: refreshLms,
  });
  return (
    <Section title={link.title} summary={`In ${link.platform}`}>
      <p>
        {plural(link.members, "member")} and {plural(link.lineItems, "gradebook column")}.{" "}
        {link.readAt && (
          <>
            Roster read <Time at={link.readAt} />
          </>
        )}
      </p>
      {link.waiting > 0 && (
        <Callout>
          Not here yet: {plural(link.waiting, "member")} whose address has an account. They join at
          their first launch, which asks whether it is theirs.
        </Callout>
      )}
      {link.readError && <Callout tone="ask">{link.readError}</Callout>}
      <div className="row wrap">
        <Button busy={reread.isPending || link.isDue} onClick={() => reread.mutate()}>
          Read the roster now
        </Button>
        {role === "instructor" && <Button onClick={() => setAsking(true)}>Unlink</Button>}
      </div>
      <ErrorMessage error={reread.error} />
      {isAsking && (
        <ConfirmDialog
          title={`Unlink ${link.title}?`}
          confirm="Unlink"
          action={unlink}
          onConfirm={() => unlink.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>Its links stop working, and no more marks go to it. People and their work stay.</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
