// What the build and the test runner both need in order to compile src/.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

export const constants = (buildId) => ({ VERSION: JSON.stringify(version), BUILD_ID: JSON.stringify(buildId) });

/** What "agents.yml?wired" keeps of each record: see src/catalog/wired-agents.ts. */
const wiredFields = ([id, { wiring, projectVariable, personal }]) => [id, { wiring, projectVariable, personal }];

/** A file of policies/ as a module, so that no YAML of our own is parsed at run time. */
export function policyModule(text, query = '') {
  const whole = parse(text, { merge: true });
  const data = query.endsWith('?wired') ? Object.fromEntries(Object.entries(whole).map(wiredFields)) : whole;
  return `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(data))});`;
}
