/** A mistake that the user can mend. It is reported without a stack. */
export class UserError extends Error {}
