import type { RosterReport } from "@shellyard/protocol";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { courseApi, read } from "../../shared/api/client.ts";
import { Button } from "../../shared/ui/button.tsx";
import { ErrorMessage, Loading } from "../../shared/ui/feedback.tsx";
import { Checkbox } from "../../shared/ui/field.tsx";
import { plural } from "../../shared/ui/format.ts";
import { Page } from "../../shared/ui/page.tsx";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { RosterSectionsNotice } from "../sections/roster-notice.tsx";
import { refreshMembers } from "./members.ts";
import { RosterPicker } from "./roster-picker.tsx";
import { EncodingNotice, RosterPreview } from "./roster-preview.tsx";

interface Source {
  /** A copy, so that what is imported is what was previewed even if the file changes. */
  bytes: ArrayBuffer;
  name: string;
  encoding?: string;
}

export default function ImportPage(): ReactNode {
  const { id } = useCourse();
  const [, navigate] = useLocation();
  const [removeAbsent, setRemoveAbsent] = useState(false);
  const [updateNames, setUpdateNames] = useState(false);
  const [skipSections, setSkipSections] = useState(false);
  const send = ({ bytes, encoding }: Source, flags: object): Promise<RosterReport> =>
    read(
      courseApi.roster.$post(
        { param: { id }, query: { encoding, skipBadRows: "true", ...flags } },
        { init: { body: bytes } },
      ),
    );
  const enrol = useMutation({
    async mutationFn(source: Source) {
      await send(source, { removeAbsent, updateNames, skipSections });
      await refreshMembers(id);
      navigate(`/courses/${id}/students`);
    },
  });
  const preview = useMutation({
    onMutate() {
      enrol.reset();
      setRemoveAbsent(false);
      setUpdateNames(false);
    },
    async mutationFn({ file, encoding }: { file: File; encoding?: string }) {
      const source = { bytes: await file.arrayBuffer(), name: file.name, encoding };
      return { file, source, report: await send(source, { dryRun: true, skipSections }) };
    },
  });

  if (!preview.data) {
    return (
      <Page narrow title="Import a roster" summary="You see what was read before anything changes.">
        <ErrorMessage error={preview.error} />
        {(preview.error || skipSections) && (
          <Checkbox checked={!skipSections} onChange={(checked) => setSkipSections(!checked)}>
            Use the file's sections
          </Checkbox>
        )}
        {preview.isPending && <Loading>Reading the roster…</Loading>}
        <RosterPicker onPick={(file) => preview.mutate({ file })} />
      </Page>
    );
  }
  const { file, source, report } = preview.data;
  const arriving = report.students.filter(({ standing }) => standing !== "member").length;
  const encoding = source.encoding ?? report.guessedEncoding;
  const actions = (
    <>
      <Button onClick={preview.reset}>Choose another</Button>
      <Button variant="primary" busy={enrol.isPending} onClick={() => enrol.mutate(source)}>
        {arriving > 0 ? `Add ${plural(arriving, "student")}` : "Import"}
        {removeAbsent && ` and remove ${report.absent.length}`}
      </Button>
    </>
  );
  const summary = `${plural(report.students.length, "student")} in ${source.name}. Nothing has changed yet.`;
  return (
    <Page narrow title="Import a roster" summary={summary} actions={actions}>
      <ErrorMessage error={enrol.error} />
      {encoding && (
        <EncodingNotice
          value={encoding}
          onChange={(encoding) => preview.mutate({ file, encoding })}
        />
      )}
      <RosterSectionsNotice
        sections={report.sections}
        skipped={skipSections}
        onSkip={setSkipSections}
      />
      <RosterPreview
        report={report}
        absentChoice={
          report.badRows.length === 0 && (
            <Checkbox checked={removeAbsent} onChange={setRemoveAbsent}>
              Remove them from the course
            </Checkbox>
          )
        }
        namesChoice={
          <Checkbox checked={updateNames} onChange={setUpdateNames}>
            Use the file's names
          </Checkbox>
        }
      />
    </Page>
  );
}
