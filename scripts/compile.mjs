// What the build and the test runner both need in order to compile src/.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

export const constants = (buildId) => ({ VERSION: JSON.stringify(version), BUILD_ID: JSON.stringify(buildId) });

/** A file of policies/ as a module, so that no YAML of our own is parsed at run time. */
export const policyModule = (text) =>
  `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(parse(text, { merge: true })))});`;
