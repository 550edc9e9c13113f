/** A SARIF log of one tool. Each result is `[rule, path, line, more fields]`. */
export function sarifLog(results, run = {}) {
  const asResult = ([ruleId, uri, startLine, more]) => ({
    ruleId,
    level: 'warning',
    message: { text: `Breaks ${ruleId}.` },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine } } }],
    ...more,
  });
  return JSON.stringify({
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'My Lint' } }, results: results.map(asResult), ...run }],
  });
}
