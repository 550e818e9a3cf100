import { Component, type ReactNode } from "react";

interface ErrorBoundaryProps {
  readonly children: ReactNode;
  readonly message: string;
}

/** The hub has no error boundary: without this one, a view that cannot be read blanks its page. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { cause: String(error) };
  }

  override render() {
    const { cause } = this.state;
    if (cause === undefined) return this.props.children;
    return (
      <p role="alert">
        {this.props.message} ({cause})
      </p>
    );
  }
}
