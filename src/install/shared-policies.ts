// Copies the shared policies that the config extends into the repository. None of their code runs.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { GuardError, messageOf } from '../base/errors.ts';
import { describeProblem } from '../formats/validate.ts';
import { fetchRevision } from '../git/fetch.ts';
import { readConfig, readPublishedPolicy } from '../harness/config/config.ts';
import { ORIGIN_FILE, POLICIES_FOLDER, type SharedPolicy } from '../harness/config/shared-policy.ts';
import { plainFolder } from '../snapshot/folder.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { Snapshots } from '../snapshot/snapshots.ts';
import type { Plan } from './plan.ts';

interface Download {
  snapshot: Snapshot;
  resolved: string;
}

async function fromGit({ address, version }: SharedPolicy, scratch: string): Promise<Download> {
  const { repository, commit } = await fetchRevision(scratch, address, version);
  return { snapshot: new Snapshots(repository).commit(commit), resolved: commit };
}

function fromNpm({ address, version }: SharedPolicy, scratch: string, top: string): Download {
  // The project's settings may name a private registry.
  if (existsSync(join(top, '.npmrc'))) copyFileSync(join(top, '.npmrc'), join(scratch, '.npmrc'));
  writeFileSync(join(scratch, 'package.json'), JSON.stringify({ dependencies: { [address]: version } }));
  // A shell finds npm.cmd on Windows. The command holds no text from the repository.
  const command = 'npm install --ignore-scripts --legacy-peer-deps --no-audit --no-fund --loglevel=error';
  const { status, stderr, error } = spawnSync(command, { cwd: scratch, shell: true, encoding: 'utf8' });
  if (status !== 0) throw error ?? new Error(stderr.trim().split('\n').slice(0, 2).join('; '));
  return { snapshot: plainFolder(join(scratch, 'node_modules', address)), resolved: version };
}

/** The policy's config and the files that it extends, by their paths in the copy. */
async function filesOf(policy: SharedPolicy, top: string): Promise<[path: string, text: string | undefined][]> {
  const scratch = mkdtempSync(join(tmpdir(), 'harness-guard-policy-'));
  try {
    const { snapshot, resolved } = await (policy.from === 'git' ? fromGit : fromNpm)(policy, scratch, top);
    const { files, problem } = snapshot.read((tree) => readPublishedPolicy(tree, policy));
    if (problem) throw new Error(describeProblem(problem));
    if (files.includes(ORIGIN_FILE)) throw new Error(`it has a file named ${ORIGIN_FILE}, which the copy needs`);
    const texts = snapshot.read((tree) => files.map((path) => tree.text(path)));
    const origin = stringify({ source: policy.source, resolved }, { lineWidth: 0 });
    return [...files, ORIGIN_FILE].map((path, index) => [`${policy.folder}/${path}`, texts[index] ?? origin]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Plans a fresh copy of each policy, and the removal of the copies that nothing extends. */
export async function planSharedPolicies(plan: Plan, workingTree: Snapshot): Promise<SharedPolicy[]> {
  const copies = workingTree.read((tree) => tree.under(POLICIES_FOLDER));
  // Read without the old copies, so that a damaged one hides no policy.
  const { shared, problem, isUnfetched } = workingTree.with(copies.map((path) => ({ path }))).read(readConfig);
  if (problem && !isUnfetched) throw new GuardError(describeProblem(problem), 'Correct that line.');
  for (const path of copies) plan.write(path, undefined);
  for (const { at, ...policy } of shared) {
    const files = await filesOf(policy, plan.top).catch((error) => {
      const message = `cannot fetch ${policy.source}: ${messageOf(error).replace(/\.$/, '')}`;
      throw new GuardError(describeProblem({ ...at, message }), 'Check the address, the version and your access.');
    });
    for (const [path, text] of files) plan.write(path, text);
  }
  return shared;
}
