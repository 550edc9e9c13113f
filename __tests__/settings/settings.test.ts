import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { decodeText } from '../../src/base/decode.js';
import { parseConfig } from '../../src/settings/config-file.js';
import { actionYaml, configJsonSchema } from '../../src/settings/derived.js';
import { combineSettings, readSettings } from '../../src/settings/resolve.js';
import { secretValues } from '../../src/settings/secret-values.js';

const flags = (values) => readSettings({ values, label: (name) => `--${name}` });
const file = (text) => parseConfig(text, 'outrider.yml');

describe('what people type', () => {
  test.each([
    ['localhost:3000', 'http://localhost:3000'],
    ['127.0.0.1:8080/app', 'http://127.0.0.1:8080/app'],
    ['[::1]:3000', 'http://[::1]:3000'],
    ['web', 'http://web'],
    ['shop.localhost', 'http://shop.localhost'],
    ['preview.example.com/a', 'https://preview.example.com/a'],
    ['localhost:{port}', 'http://localhost:{port}'],
    [' https://example.com \r\n', 'https://example.com'],
  ])('the address %j', (given, url) => expect(flags({ url: given })).toEqual({ url }));

  test.each(['True', 'YES', 'on', '1'])('%s is true', (given) => expect(flags({ headed: given }).headed).toBe(true));
  test.each(['False', 'no', 'off', '0'])('%s is false', (given) => expect(flags({ headed: given }).headed).toBe(false));

  test("a playtest's rules can be turned off", () => {
    expect(flags({ rules: 'mouse-only-control: off, program-hang: low' }).rules).toEqual({
      'mouse-only-control': 'off',
      'program-hang': 'low',
    });
  });

  test('an empty value leaves the weaker layer in force', () => {
    expect(combineSettings(file('max-routes: 7\ndepth:\n'), flags({ 'max-routes': ' ' }))).toMatchObject({
      maxRoutes: 7,
      depth: 'controls',
    });
  });

  test('lists split at commas and lines, but not inside a glob or a selector', () => {
    const { ignore } = flags({ ignore: '/a, /b/{x,y}\r\n- :is(.c, .d)\n\n' });
    expect(ignore).toEqual(['/a', '/b/{x,y}', ':is(.c, .d)']);
  });

  test('pairs come as text, a mapping or a list', () => {
    const rules = { 'dead-end': 'off', 'axe/*': 'low' };
    expect(flags({ rules: 'dead-end=OFF, axe/*: low' })).toEqual({ rules });
    expect(file('rules:\n  dead-end: off\n  axe/*: low')).toEqual({ rules });
    expect(file('rules:\n  - dead-end: off\n  - axe/*: low')).toEqual({ rules });
    expect(flags({ headers: 'Accept: a/b, c/d\nX-Id: 1:2' }).headers).toEqual({ Accept: 'a/b, c/d', 'X-Id': '1:2' });
  });

  test('a file reads the same with a BOM, CRLF, UTF-16 or other spellings of its keys', () => {
    const text = 'max-routes: 1,000\nfail-on: High\nsetup: |\n  a\n  b\n';
    const expected = { maxRoutes: 1000, failOn: 'high', setup: 'a\nb' };
    expect(file(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(expected);
    expect(file(text.replaceAll(' ', '\u00A0').replaceAll('\n', '\r'))).toEqual(expected);
    expect(file(decodeText(Buffer.from(`\uFEFF${text}`, 'utf16le')))).toEqual(expected);
    expect(file(text.replace('max-routes', 'maxRoutes').replace('fail-on', 'FAIL_ON'))).toEqual(expected);
  });

  test('ids that look like numbers stay as written', () => {
    expect(file('ignore: [00123456, 12345e67]').ignore).toEqual(['00123456', '12345e67']);
  });

  test('a file of comments alone is empty', () => expect(file('# nothing yet\n')).toEqual({}));
});

describe('mistakes', () => {
  test.each([
    [{ depth: 'page' }, '--depth is "page". It must be one of pages, controls. Did you mean "pages"?'],
    [{ 'max-routes': '0' }, '--max-routes is "0". It must be a whole number, 1 or more.'],
    [{ url: 'ftp://host' }, '--url is "ftp://host". It must be an http or https address'],
    [{ url: './site' }, '--url is "./site". It must be an http or https address'],
    [{ headed: 'maybe' }, 'It must be true or false.'],
    [{ rules: 'dead-ends: off' }, '"dead-ends", which is not a rule. Did you mean "dead-end"?'],
  ])('%j', (values, message) => expect(() => flags(values)).toThrow(message));

  test('every mistake in a file is named at once', () => {
    expect(() => file('max-route: 5\nworkers: many')).toThrow(
      '"max-route" in outrider.yml is not a setting. Did you mean "max-routes"?\n"workers" in outrider.yml is "many".',
    );
  });

  test.each([
    ['url: a: b', /not valid YAML: .* line 1/],
    ['- url', /must hold "setting: value" lines/],
    ['version: 2', /reads version 1/],
    ['github-token: abc', /can only be an input or a flag/],
    ['max-routes: 1\nmaxRoutes: 2', /given twice/],
  ])('the file %j', (text, message) => expect(() => file(text)).toThrow(message));

  test('a wrong secret is not echoed', () => {
    expect(() => flags({ headers: 'Bearer s3cret-value' })).toThrow(/^--headers is not valid\.(?!.*s3cret)/);
  });
});

test('a stronger layer that names the app displaces the weaker one', () => {
  expect(combineSettings({ serve: 'site', setup: 'make' }, { url: 'http://a' })).toMatchObject({
    serve: undefined,
    setup: undefined,
  });
  expect(combineSettings({ url: 'http://a', start: 'go' }, { serve: 'site' })).toMatchObject({
    url: undefined,
    start: undefined,
  });
  expect(combineSettings({ url: 'http://a', start: 'go' }, { url: 'http://b' })).toMatchObject({
    url: 'http://b',
    start: 'go',
  });
});

test('secrets are credentials, not every header or variable', () => {
  const headers = {
    Authorization: 'Bearer abc123def',
    Cookie: 'sid=s3ss10n; theme=dark',
    'X-Env': 'preview',
    Accept: 'text/html',
  };
  const values = secretValues({ headers }, { NPM_TOKEN: 'npm_0123456', DB_PASSWORD: 'postgres', HOME: '/home/runner' });
  expect(values).toEqual(['Bearer abc123def', 'abc123def', 'sid=s3ss10n; theme=dark', 's3ss10n', 'npm_0123456']);
});

test.each(['url', 'baselineUrl', 'loginUrl'])('a credential in %s is a secret', (key) => {
  const settings = { [key]: 'https://a.example/?page=12345678&x-protection-bypass=k3y-value' };
  expect(secretValues(settings, {})).toEqual(['k3y-value']);
});

test('no input but the token has a default, which would win over the file', () => {
  const inputs = Object.entries<object>(parse(actionYaml()).inputs);
  expect(inputs.filter(([, input]) => 'default' in input).map(([name]) => name)).toEqual(['github-token']);
});

test("the docs' example satisfies the parser and the JSON Schema, and a misspelt key does not", () => {
  const example = /```yaml\n([^]*?)```/.exec(readFileSync('docs/settings.md', 'utf8'))?.[1] ?? '';
  const validate = new Ajv({ strict: false }).compile(configJsonSchema());
  expect(file(example).ignore).toEqual(['3f9a1c07', '#chat-widget']);
  expect(validate(parse(example))).toBe(true);
  expect(validate({ 'max-route': 5 })).toBe(false);
});
