import type { ShownSkills, SkillsView } from "@shellyard/protocol";
import { Sprout } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Link } from "wouter";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { PractiseButton } from "./practise-button.tsx";
import { useSkills } from "./queries.ts";
import "./skills.css";

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export default function SkillsPage(): ReactNode {
  return (
    <Page
      narrow
      title="My skills"
      summary="Each skill stands as you last showed it. Practice gives you a fresh variant, and changes no mark."
    >
      <Loaded query={useSkills()}>{(skills) => <Skills skills={skills} />}</Loaded>
    </Page>
  );
}

function Skills({ skills }: { skills: SkillsView }): ReactNode {
  const { id } = useCourse();
  const { shown, review } = skills;
  if (shown.length === 0) {
    const action = (
      <Link className="button" href={`/courses/${id}/work`}>
        Go to your assignments
      </Link>
    );
    return (
      <EmptyState icon={Sprout} title="No skills to show yet" action={action}>
        Solve an exercise, and what it teaches shows here once you have its result.
      </EmptyState>
    );
  }
  return (
    <>
      <Group
        pressing
        title="Review next"
        summary="What took help comes first, and then what you did longest ago."
        empty="Nothing needs reviewing for now."
        rows={review}
        skills={skills}
      />
      <Group
        title="Done unaided"
        summary="With no hint, and no message to the tutor."
        empty="Nothing yet. Practise one without help, and it moves here."
        rows={shown.filter(({ helped }) => !helped)}
        skills={skills}
      />
      <Group
        title="Done with help"
        summary="With a hint or the tutor."
        empty="Nothing."
        rows={shown.filter(({ helped }) => helped)}
        skills={skills}
      />
    </>
  );
}

interface GroupProps {
  title: string;
  summary: string;
  empty: string;
  rows: ShownSkills[];
  skills: SkillsView;
  pressing?: boolean;
}

function Group({ title, summary, empty, rows, skills, pressing }: GroupProps): ReactNode {
  const heading = useId();
  return (
    <section className="skill-group" aria-labelledby={heading}>
      <header>
        <h2 id={heading}>{title}</h2>
        <p className="muted small">{summary}</p>
      </header>
      {rows.length === 0 ? (
        <p className="skill-row muted">{empty}</p>
      ) : (
        <ul>
          {rows.map((row) => (
            <li key={row.exercise} className="skill-row row">
              <Shown {...row} />
              <PractiseButton
                small
                variant={pressing ? "primary" : "plain"}
                exercise={row.exercise}
                title={row.title}
                skills={skills}
              />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Shown({ skills, title, at, helped }: ShownSkills): ReactNode {
  return (
    <div className="fill">
      <ul className="skill-names row wrap" aria-label="Skills">
        {skills.map((skill) => (
          <li key={skill}>{skill}</li>
        ))}
      </ul>
      <p className="muted small">
        {title} · {helped ? "with help" : "unaided"} on{" "}
        <time dateTime={at}>{day.format(new Date(at))}</time>
      </p>
    </div>
  );
}
