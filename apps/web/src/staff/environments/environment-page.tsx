import type { EnvironmentView } from "@shellyard/protocol";
import { SearchX, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useParams } from "wouter";
import { IconButton } from "../../shared/ui/button.tsx";
import { EmptyState, Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { BuildState } from "./build-state.tsx";
import { DefinitionForm } from "./definition-form.tsx";
import { RemoveDialog } from "./dialogs.tsx";
import { useEnvironments } from "./queries.ts";
import "./environments.css";

export default function EnvironmentPage(): ReactNode {
  const { name } = useParams();
  const missing = <EmptyState icon={SearchX} title="There is no such environment" />;
  return (
    <Loaded query={useEnvironments()}>
      {(all) => {
        const environment = all.find((candidate) => candidate.name === name);
        return environment ? <Details environment={environment} /> : missing;
      }}
    </Loaded>
  );
}

function Details({ environment }: { environment: EnvironmentView }): ReactNode {
  const { name, own } = environment;
  const mayEdit = useCourse().role === "instructor" && own;
  const [removing, setRemoving] = useState(false);
  const build = useRef<HTMLDivElement>(null);
  const showBuild = (): void => build.current?.scrollIntoView({ block: "center" });
  const summary = (
    <>
      An exercise uses it with <code>environment: {name}</code>.{" "}
      {own
        ? "Once a change is built, each that does gets a new version."
        : "It ships with Shellyard. To change it, make one of your own as a copy."}
    </>
  );
  const actions = mayEdit && (
    <IconButton label="Remove this environment" icon={Trash2} onClick={() => setRemoving(true)} />
  );
  return (
    <Page narrow title={name} summary={summary} actions={actions}>
      <div className="stack" ref={build}>
        <BuildState environment={environment} />
      </div>
      <DefinitionForm environment={environment} onSaved={showBuild} />
      {removing && <RemoveDialog name={name} onClose={() => setRemoving(false)} />}
    </Page>
  );
}
