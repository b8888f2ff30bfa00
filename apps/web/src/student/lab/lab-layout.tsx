import { PanelLeft, PanelRight } from "lucide-react";
import { type CSSProperties, lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "../../shared/ui/button.tsx";
import { preference } from "../../shared/ui/preference.ts";
import { useInExam } from "../exams/in-exam.ts";
import { ChatPane } from "./chat/chat-pane.tsx";
import { FileViewer } from "./files/file-viewer.tsx";
import { FilesPane } from "./files/files-pane.tsx";
import { LatestNotice } from "./latest-notice.tsx";
import { MachinesMenu } from "./machines-menu.tsx";
import { focusInstructions, focusMessageBox, focusTerminal } from "./session/focus.ts";
import { useLab } from "./session/lab-context.ts";
import { useExercise } from "./session/use-exercise.ts";
import { SessionMenu } from "./session-menu.tsx";
import { Splitter } from "./splitter.tsx";
import { TerminalPane } from "./terminal/terminal-pane.tsx";
import { Welcome } from "./welcome.tsx";
import "./lab-layout.css";

const TaskPane = lazy(() => import("./task/task-pane.tsx"));

// An exercise needs room for its instructions, so it keeps a layout of its own.
const IN_PRACTICE = {
  useFilesShown: preference<boolean>("files.shown", true),
  useTutorWidth: preference<number>("tutor.width", 416),
};
const IN_AN_EXERCISE = {
  useFilesShown: preference<boolean>("exercise.files.shown", false),
  useTutorWidth: preference<number>("exercise.tutor.width", 336),
};
const useTaskWidth = preference<number>("exercise.width", 352);
const useLessonWidth = preference<number>("lesson.width", 600);
const useFilesWidth = preference<number>("files.width", 224);
const useTutorShown = preference<boolean>("tutor.shown", true);

/** Lays out the files, the terminal and the tutor. A hidden pane keeps its state. */
export function LabLayout(): ReactNode {
  const { session, conversation } = useLab();
  const { useFilesShown, useTutorWidth } = session.exercise ? IN_AN_EXERCISE : IN_PRACTICE;
  // Long text needs a wider pane than a few lines of instructions do.
  const isLesson = (useExercise().data?.kind ?? "task") !== "task";
  const [forTask, forLesson] = [useTaskWidth(), useLessonWidth()];
  const [taskWidth, resizeTask] = isLesson ? forLesson : forTask;
  const [filesShown, showFiles] = useFilesShown();
  const [tutorShown, showTutor] = useTutorShown();
  const [filesWidth, resizeFiles] = useFilesWidth();
  const [tutorWidth, resizeTutor] = useTutorWidth();
  const inExam = useInExam();
  const [viewed, view] = useState<string>();

  const turn = conversation.openTurns[0];
  useEffect(() => {
    if (turn) showTutor(true);
  }, [turn, showTutor]);

  const leaveTerminal = (): void => {
    flushSync(() => showTutor(true));
    focusMessageBox();
  };
  useEffect(() => {
    // In the terminal, the key has already been used to leave it.
    const enterTerminal = (event: KeyboardEvent): void => {
      if (event.key !== "F6" || event.defaultPrevented) return;
      event.preventDefault();
      focusTerminal();
    };
    window.addEventListener("keydown", enterTerminal);
    return () => window.removeEventListener("keydown", enterTerminal);
  }, []);
  const closeViewer = (): void => {
    view(undefined);
    focusTerminal();
  };
  const widths = {
    "--task": `${taskWidth}px`,
    "--files": `${filesWidth}px`,
    "--tutor": `${tutorWidth}px`,
  } as CSSProperties;

  return (
    <div className="lab">
      <h1 className="visually-hidden">Lab</h1>
      {inExam ? <LatestNotice /> : <Welcome />}
      <div className="lab-layout" style={widths}>
        {session.exercise && (
          <div className="lab-layout-task">
            <Suspense>
              <TaskPane />
            </Suspense>
            <Splitter
              label="Width of the exercise"
              side="left"
              width={taskWidth}
              min={280}
              max={isLesson ? 960 : 640}
              onResize={resizeTask}
            />
          </div>
        )}
        {!inExam && (
          <div className="lab-layout-files" hidden={!filesShown}>
            <FilesPane viewed={viewed} onView={view} />
            <Splitter
              label="Width of the files"
              side="left"
              width={filesWidth}
              min={160}
              max={480}
              onResize={resizeFiles}
            />
          </div>
        )}
        <div className="lab-layout-centre">
          {viewed !== undefined && <FileViewer key={viewed} path={viewed} onClose={closeViewer} />}
          <TerminalPane onLeave={inExam ? focusInstructions : leaveTerminal}>
            <MachinesMenu machines={session.machines} />
            {!inExam && (
              <IconButton
                label="Show files"
                icon={PanelLeft}
                aria-expanded={filesShown}
                onClick={() => showFiles(!filesShown)}
              />
            )}
            {!inExam && (
              <IconButton
                label="Show tutor"
                icon={PanelRight}
                aria-expanded={tutorShown}
                onClick={() => showTutor(!tutorShown)}
              />
            )}
            <SessionMenu />
          </TerminalPane>
        </div>
        {!inExam && (
          <div className="lab-layout-tutor" hidden={!tutorShown}>
            <Splitter
              label="Width of the tutor"
              side="right"
              width={tutorWidth}
              min={320}
              max={720}
              onResize={resizeTutor}
            />
            <ChatPane />
          </div>
        )}
      </div>
    </div>
  );
}
