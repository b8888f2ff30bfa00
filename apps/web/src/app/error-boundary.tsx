import { Component, type ReactNode } from "react";
import { Failure } from "../shared/ui/feedback.tsx";

const CRASH = new Error("The connection dropped, or the lab was upgraded. Your work is safe.");

/** Keeps the navigation alive when a page's code cannot be fetched, or throws. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return <Failure error={CRASH} onRetry={() => window.location.reload()} />;
  }
}
