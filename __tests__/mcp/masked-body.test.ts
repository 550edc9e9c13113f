import { expect, test } from 'vitest';
import { Secrets } from '../../src/base/secrets.js';
import { maskedBody } from '../../src/scout/driving/masked-body.js';

const part = (name, value) => `--edge\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`;

test.each([
  ['{"password": "correct horse, \\"battery\\"","n":3}', '{"password": "***","n":3}'],
  ['{"password":"","authorization":"Bearer abc"}', '{"password":"","authorization":"Bearer ***"}'],
  ['user%5Bpassword%5D=hunter22&n=3', 'user%5Bpassword%5D=***&n=3'],
  ['password: open sesame now', 'password: *** now'],
  ['<meta name="csrf-token" content="abc">', '<meta name="csrf-token" content="***">'],
  [
    `${part('user[password]', 'two words')}${part('n', 3)}--edge--`,
    expect.stringMatching(/"user\[password]" \*\*\* --edge .* name="n" 3 --edge--$/),
  ],
])('no part of a credential is told of %j', (body, told) => {
  const secrets = new Secrets();
  secrets.add('open sesame');
  expect(maskedBody(body, secrets)).toEqual(told);
});
