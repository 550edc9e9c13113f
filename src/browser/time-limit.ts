/** Whether `work` ends, well or badly, before the time is up. */
export function endsWithin(work: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, false);
    const ended = () => {
      clearTimeout(timer);
      resolve(true);
    };
    work.then(ended, ended);
  });
}

/** What a call to a page comes to. Rejects if the page takes longer. */
export async function answerWithin<T>(work: Promise<T>, milliseconds: number): Promise<T> {
  if (await endsWithin(work, milliseconds)) return work;
  throw new Error(`the page did not answer within ${Math.round(milliseconds / 1000)} s`);
}
