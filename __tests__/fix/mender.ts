import { modelServer } from '../review/scene.js';

export const edit = (path, old, replacement) => ({ name: 'edit', input: { path, old, new: replacement } });
export const planFor = (...files) => ({ cause: 'The sign is wrong.', steps: [{ goal: 'Mend it', files }] });

/** A model that gives these plans in turn, and in each attempt makes the next list of edits. After the last, none. */
export async function mender(plans, attempts) {
  const server = await modelServer({ otherModels: ['stronger'] });
  let [planned, tried] = [0, 0];
  server.script = ({ tools, turn }) => {
    if (tools.some(({ name }) => name === 'plan')) {
      return { calls: [{ name: 'plan', input: plans[Math.min(planned++, plans.length - 1)] }] };
    }
    return { calls: (turn === 1 && attempts[tried++]) || [{ name: 'done', input: {} }] };
  };
  const { apiKey, apiUrl } = server.settings;
  return {
    server,
    inputs: { 'api-key': apiKey, 'api-url': apiUrl },
    flags: ['--api-key', apiKey, '--api-url', apiUrl],
  };
}
