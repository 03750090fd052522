/** The command can't do its work at all, for a reason that the user can mend. */
export class Failure extends Error {}

/** Runs something that depends on the user's files, and turns what it throws into a `Failure`. */
export async function attempt<T>(complaint: string, run: () => T | Promise<T>): Promise<T> {
  try {
    return await run();
  } catch (cause) {
    throw new Failure(`${complaint} (${Error.isError(cause) ? cause.message : String(cause)})`);
  }
}
