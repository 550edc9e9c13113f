/** Added and edited lines by repository path, numbered as in the workspace. */
export type ChangedLines = ReadonlyMap<string, ReadonlySet<number>>;
