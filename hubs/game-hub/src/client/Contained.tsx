import { Component, type ReactNode } from "react";

interface ContainedProps {
  readonly children: ReactNode;
  readonly apology: string;
}

/** The hub has no error boundary: without this one, a view that cannot be read blanks its page. */
export class Contained extends Component<ContainedProps, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { cause: String(error) };
  }

  override render() {
    const { cause } = this.state;
    if (cause === undefined) return this.props.children;
    return (
      <p role="alert">
        {this.props.apology} ({cause})
      </p>
    );
  }
}
