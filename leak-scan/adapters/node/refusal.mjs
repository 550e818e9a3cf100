/** A mistake that the user can mend. It is reported without a stack. */
export class Refusal extends Error {}
