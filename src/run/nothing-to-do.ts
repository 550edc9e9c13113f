/** Ends a run that needs no work. The message completes "Nothing to do: ", and the exit code is 0. */
export class NothingToDo extends Error {
  override readonly name = 'NothingToDo';
}
