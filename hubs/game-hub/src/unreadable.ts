/** The view of a match whose stored state cannot be read. It tells nothing else. */
export interface UnreadableView {
  readonly id: string;
  readonly version: number;
  readonly status: "unreadable";
}
