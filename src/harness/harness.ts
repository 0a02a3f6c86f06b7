import type { Tree } from '../snapshot/tree.ts';
import { readAgentHooks } from './agent-hooks/index.ts';
import { readAgentChecks } from './checks/agent-checks.ts';
import { readCi } from './ci/index.ts';
import { readConfig } from './config/config.ts';
import { readContext } from './context/index.ts';
import { readEnforcement } from './enforcement/index.ts';
import { readGitHooks } from './git-hooks/index.ts';
import { readPermissions } from './permissions/index.ts';
import { readProject } from './project/index.ts';
import { readSecrets } from './secrets/index.ts';
import { readSensors } from './sensors/index.ts';
import { readSkills } from './skills/index.ts';
import { readTestRuns } from './tests/runs.ts';
import { readVerifyRuns } from './verify-steps.ts';

/** Each is cached, so a part that a change leaves alone is the very same object before and after. */
const READERS = {
  policy: readConfig,
  project: readProject,
  context: readContext,
  skills: readSkills,
  agentHooks: readAgentHooks,
  permissions: readPermissions,
  gitHooks: readGitHooks,
  ci: readCi,
  verify: readVerifyRuns,
  agentChecks: readAgentChecks,
  sensors: readSensors,
  secrets: readSecrets,
  tests: readTestRuns,
  enforcement: readEnforcement,
};

export type Harness = { readonly [Part in keyof typeof READERS]: ReturnType<(typeof READERS)[Part]> };

/** Only some parts, for a command that would waste time on the rest. */
export function readParts<Part extends keyof Harness>(tree: Tree, parts: readonly Part[]): Pick<Harness, Part> {
  return Object.fromEntries(parts.map((part) => [part, READERS[part](tree)])) as Pick<Harness, Part>;
}

export const readHarness = (tree: Tree): Harness => readParts(tree, Object.keys(READERS) as (keyof Harness)[]);

/** Reads each part when it is used, so that a `derived` function depends on no other. */
export const readOnDemand = (tree: Tree): Harness =>
  new Proxy({} as Harness, { get: (_target, part: keyof Harness) => READERS[part](tree) });
