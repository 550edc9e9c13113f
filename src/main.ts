// The bundle's entry. dist/index.js and dist/cli.js each call one of these, and load only that shell.

export async function action(): Promise<void> {
  await (await import('./action/main.js')).main();
}

export async function cli(): Promise<void> {
  await (await import('./cli/main.js')).main();
}
