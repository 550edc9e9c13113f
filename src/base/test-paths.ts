const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e|cypress|testdata|fixtures?|__\w+__|[\w.]+\.tests?)\//i;
const TEST_FILE =
  /(?:^|[/._-])(?:tests?|specs?|cy|e2e|tftest)\.[\w.]{1,255}$|(?:^|\/)test[_-][^/]*$|\.(?:snap|feature|t)$/i;
const TEST_CLASS = /[a-z\d](?:Tests?|Spec|IT)\.\w+$/;

/** Whether a path is, by the usual conventions, a test or something that only tests use. */
export function isTestPath(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_FILE.test(path) || TEST_CLASS.test(path);
}
