import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, read } from "../../shared/api/client.ts";
import { ModelState } from "../../shared/model/model-notice.tsx";
import { Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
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
      summary="The model behind the tutor. Every message goes to it first, and the built-in tutor steps in when it fails."
    >
      <Loaded query={query}>
        {(settings) => (
          <>
            <ModelState />
            <Checks key={changes} model={settings.model} />
            <SettingsForm settings={settings} onChanged={() => setChanges(changes + 1)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
