import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useParams } from "wouter";
import { asciicastUrl, courseApi, read, request } from "../../shared/api/client.ts";
import { Callout, Loaded } from "../../shared/ui/feedback.tsx";
import { Page } from "../../shared/ui/page.tsx";
import { useUrlFilter } from "../../shared/ui/url-filter.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";
import { ExerciseTitle } from "../exercises/exercise-title.tsx";
import { storyHref } from "../students/story-href.ts";
import { nearestCommand, parseCast } from "./cast.ts";
import { OtherTerminals } from "./other-terminals.tsx";
import { Player } from "./player.tsx";
import "./replay.css";

export default function ReplayPage(): ReactNode {
  const { id } = useCourse();
  const { recordingId = "" } = useParams();
  const [at] = useUrlFilter("at");
  const url = asciicastUrl(id, recordingId);
  const replay = useQuery({
    queryKey: ["replay", id, recordingId],
    async queryFn() {
      const [recording, source] = await Promise.all([
        read(courseApi.recordings[":recordingId"].$get({ param: { id, recordingId } })),
        request(url).then((reply) => reply.text()),
      ]);
      return { ...recording, cast: parseCast(source) };
    },
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });

  const { data } = replay;
  const summary = data && (
    <>
      <Link href={storyHref(id, data.student)}>{data.studentName}</Link> ·{" "}
      <ExerciseTitle slug={data.exercise} /> · Long pauses are cut short.
    </>
  );
  const save = data && (
    <a className="button" href={url} download>
      <Download /> Download asciicast
    </a>
  );
  return (
    <Page title="Replay" summary={summary} actions={save}>
      {data && <OtherTerminals recording={data} />}
      {data?.truncated && (
        <Callout tone="ask">
          This recording reached its limit, and stops there. The timeline has every command.
        </Callout>
      )}
      <Loaded query={replay}>
        {({ cast, startedAt }) => {
          const start = Date.parse(startedAt);
          const wanted = at ? nearestCommand(cast, (Date.parse(at) - start) / 1_000) : undefined;
          return (
            <Player key={recordingId} cast={cast} startedAt={start} from={wanted?.position ?? 0} />
          );
        }}
      </Loaded>
    </Page>
  );
}
