import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { api, read } from "../api/client.ts";
import { Loaded } from "../ui/feedback.tsx";
import { Page, Section } from "../ui/page.tsx";
import "./privacy.css";

const RECORDED = {
  Commands: "Each command that you or the tutor run, with its output.",
  "Your terminal":
    "All that it shows, for replay. Keys are not recorded, so a password typed at a hidden prompt is not either.",
  Chat: "Your messages, the tutor's and the staff's, and the note on a raised hand.",
  "The tutor's decisions":
    "What it proposed, what the guardrails said, and what you approved or undid.",
  "Your work": "Your files, answers, attempts, hints and marks.",
  "Your account":
    "Your name, your login, your own guardrails, and the identifiers in a course's roster.",
};

const READERS = {
  "Your course's staff":
    "They can read your commands, chat, recordings and marks, and download them with your files. They can also watch your terminal, and you see who is watching.",
  "The lab's administrators": "They can read the same in every course, and they run the database.",
  "The tutor's model":
    "It is sent your messages, recent commands, and whatever the tutor reads of your files. It may run at an outside provider: ask your instructor.",
  "Other students": "They see nothing of yours.",
};

export default function NoticePage(): ReactNode {
  const keepers = useQuery({ queryKey: ["records"], queryFn: () => read(api.me.records.$get()) });
  const download = (
    <a className="button" data-variant="primary" href="/api/v1/me/records.zip" download>
      <Download />
      Download my records
    </a>
  );
  return (
    <Page
      narrow
      title="Privacy"
      summary="What the lab records about you, who sees it, and for how long."
      actions={download}
    >
      <Section
        title="What is recorded"
        summary="Keep real passwords and private matters out of the lab."
      >
        <Facts facts={Object.entries(RECORDED)} />
      </Section>
      <Section title="Who sees it">
        <Facts facts={Object.entries(READERS)} />
      </Section>
      <Section
        title="How long it is kept"
        summary="Files, attempts and marks are kept until they are erased."
      >
        <Loaded query={keepers}>
          {({ items }) =>
            items.length === 0 ? (
              <p className="muted">No course holds anything about you.</p>
            ) : (
              <Facts
                facts={items.map(({ title, retentionDays }) => [
                  title,
                  describePeriod(retentionDays),
                ])}
              />
            )
          }
        </Loaded>
      </Section>
      <Section title="Erasure">
        <p>
          An instructor can erase all that their course holds about you. That takes you out of the
          course and deletes your files and marks too, so download your records first.
        </p>
      </Section>
    </Page>
  );
}

function describePeriod(days: number | null): string {
  if (days === null) return "Commands, chat and recordings are kept with no time limit.";
  return `Commands, chat and recordings are deleted after ${days} ${days === 1 ? "day" : "days"}.`;
}

function Facts({ facts }: { facts: [string, string][] }): ReactNode {
  return (
    <dl className="privacy-facts">
      {facts.map(([term, text], place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two courses may have one title
        <div key={place}>
          <dt>{term}</dt>
          <dd className="muted">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
