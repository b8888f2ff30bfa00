import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, read } from "../api/client.ts";
import { Loaded } from "../ui/feedback.tsx";
import { Page } from "../ui/page.tsx";
import { Checks } from "./checks.tsx";
import { SettingsForm } from "./settings-form.tsx";
import "./model.css";

export default function ModelPage(): ReactNode {
  const query = useQuery({
    queryKey: ["model", "settings"],
    queryFn: () => read(api.model.$get()),
  });
  // A tool call that was tried with the old settings says nothing of the new.
  const [changes, setChanges] = useState(0);
  return (
    <Page
      narrow
      title="Model"
      summary="The model behind the tutor. Until it is ready, the built-in tutor answers."
    >
      <Loaded query={query}>
        {(settings) => (
          <>
            <Checks key={changes} model={settings.model} />
            <SettingsForm settings={settings} onChanged={() => setChanges(changes + 1)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
