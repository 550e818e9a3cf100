import { Component, type ReactNode } from "react";

/** The hub has no error boundary: without this one, a view that cannot be read blanks its page. */
export class Contained extends Component<{ children: ReactNode }, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { cause: String(error) };
  }

  override render() {
    const { cause } = this.state;
    if (cause === undefined) return this.props.children;
    return <p role="alert">The dominoes table cannot be drawn. Reloading may help. ({cause})</p>;
  }
}
