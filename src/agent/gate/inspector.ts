// The gate's slow half, in the main bundle: the config, and the ratchet on a change that is only proposed.

import { join } from 'node:path';
import { CONFIG_PATH } from '../../base/guard-paths.ts';
import { isWithin } from '../../base/paths.ts';
import { placeOf, printable } from '../../base/text.ts';
import { State } from '../../baseline/state.ts';
import { judge } from '../../baseline/verdict.ts';
import { interestOf } from '../../baseline/watch.ts';
import { fromEveryAgent } from '../../catalog/agents.ts';
import { describeProblem } from '../../formats/validate.ts';
import type { Change } from '../../git/changes.ts';
import { findCommit, openRepository } from '../../git/repository.ts';
import { readConfig } from '../../harness/config/config.ts';
import type { Config } from '../../harness/config/model.ts';
import { AREA_NAMES } from '../../judge/areas.ts';
import { scopeOf } from '../../judge/guardrails/index.ts';
import { watchOf } from '../../judge/watch.ts';
import { storedGlobs } from '../../patterns/glob.ts';
import { reportOf } from '../../report/findings/index.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import { entryOnDisk } from '../../snapshot/working-tree.ts';
import { type Project, stampOf, statsOf } from '../project.ts';
import type { Refusal } from '../protocol/dialects.ts';
import { countGuardHooks, WIRING } from '../wiring.ts';
import { isEnvFile } from './files/content.ts';
import type { FileChange } from './files/draft.ts';
import { pathIn } from './files/protected.ts';
import { type GatePolicy, keepHarnessMap, keepPolicy, NO_POLICY } from './knowledge.ts';
import { ask, quote } from './refusals.ts';

const MAX_FINDINGS = 5;

function policyOf({ guardrails: listed, allow, lowering }: Config, sources: GatePolicy['sources']): GatePolicy {
  return {
    sources,
    commands: listed.flatMap(({ id, reason, command }) => (command ? { id, reason, command } : [])),
    forbidden: listed.flatMap((guardrail) => {
      const { id, reason, forbid } = guardrail;
      const { covered, spared } = scopeOf(guardrail);
      return forbid ? { id, reason, forbid, covered: storedGlobs(covered), spared: storedGlobs(spared) } : [];
    }),
    allowed: allow.map(({ command }) => command),
    anyoneMayLower: lowering === 'anyone',
  };
}

/** The config on disk, or the last commit's while that one is broken. */
export async function readPolicy(project: Project): Promise<GatePolicy> {
  const snapshots = new Snapshots(await openRepository(project.top));
  // Named, in case git ignores it.
  const onDisk = snapshots
    .workingTree()
    .with([{ path: CONFIG_PATH, after: entryOnDisk(join(project.top, CONFIG_PATH)) }]);
  const { config, files, problem } = onDisk.read(readConfig);
  const sources = onDisk.read((tree) => Object.fromEntries(files.map((path) => [path, tree.text(path) ?? ''])));
  if (!problem) {
    const policy = policyOf(config, sources);
    if (files.length > 0) keepPolicy(project, policy);
    return policy;
  }
  const committed = snapshots.head().read(readConfig);
  if (!committed.problem && committed.files.length > 0) return policyOf(committed.config, sources);
  return { ...NO_POLICY, problem: describeProblem(problem) };
}

export async function readCommittedAllow(project: Project): Promise<string[]> {
  const committed = new Snapshots(await openRepository(project.top)).head();
  return committed.read(readConfig).config.allow.map(({ command }) => command);
}

const filesAt = ({ listing }: Snapshot, path: string): string[] =>
  listing.containing(path).filter((file) => isWithin(file, path));

/** A file whose new text cannot be told is taken to be emptied. */
async function withChange(
  snapshots: Snapshots,
  project: Project,
  snapshot: Snapshot,
  change: FileChange,
): Promise<Snapshot> {
  const { after, copyOfFolder, revision, losesRunBit } = change;
  const path = pathIn(project, change.path);
  const copied = (source: Snapshot, from: string): Change[] =>
    filesAt(source, from).map((file) => ({ path: path + file.slice(from.length), after: source.listing.get(file) }));
  if (after === null) return snapshot.with(filesAt(snapshot, path).map((file) => ({ path: file })));
  if (copyOfFolder) return snapshot.with(copied(snapshot, pathIn(project, copyOfFolder)));
  const commit = revision && (await findCommit(snapshots.repository, revision));
  if (commit) return snapshot.with(copied(snapshots.commit(commit), path));
  if (losesRunBit) {
    return snapshot.with(
      copied(snapshot, path).map((one) =>
        one.after?.mode === 'executable' ? { ...one, after: { ...one.after, mode: 'file' } } : one,
      ),
    );
  }
  return statsOf(change.path)?.isDirectory() ? snapshot : snapshot.withEdits({ [path]: after ?? '' });
}

function keepMapOf(project: Project, snapshots: readonly Snapshot[], stampOfIndex: [string, string]): void {
  const states = snapshots.map(State.of);
  const interest = interestOf(states);
  const present = [...interest.paths, ...interest.sought].filter((path) =>
    snapshots.some(({ listing }) => listing.get(path)),
  );
  // The gate applies the guardrails itself.
  const areas = AREA_NAMES.filter((name) => name !== 'guardrails');
  const watched = states.flatMap(({ tree }) => areas.flatMap((name) => watchOf(tree, name).files));
  keepHarnessMap(project, {
    ...interest,
    watched: [...new Set(watched)],
    links: snapshots[0]?.knowledge().links ?? [],
    stamps: [
      stampOfIndex,
      ...present.map((path): [string, string] => [join(project.top, path), stampOf(join(project.top, path))]),
    ],
  });
}

function unwiredFile(base: Snapshot, head: Snapshot): string | undefined {
  for (const { file } of Object.values(WIRING)) {
    if (base.listing.get(file)?.id === head.listing.get(file)?.id) continue;
    const count = (snapshot: Snapshot): number => snapshot.read((tree) => countGuardHooks(tree.text(file) ?? ''));
    if (count(head) < count(base)) return file;
  }
  return undefined;
}

const hasUnknownContent = ({ after, copyOfFolder, revision, losesRunBit }: FileChange): boolean =>
  after === undefined && !copyOfFolder && !revision && !losesRunBit;

/** Even a new one of these can switch hooks off. */
const isAgentSettings = (path: string): boolean =>
  fromEveryAgent(({ settings }) => settings?.filter(({ format }) => format !== 'lines')).some(({ files }) =>
    files.some((file) => `/${path}`.endsWith(`/${file}`)),
  );

const cannotTell = (path: string): Refusal =>
  ask(
    `${quote(path)} is part of the harness, and what this would make of it cannot be told beforehand. An edit with the exact old and new text can be judged.`,
  );

export async function judgeChanges(project: Project, proposed: readonly FileChange[]): Promise<Refusal | undefined> {
  const index = join(project.gitDir, 'index');
  const stampOfIndex: [string, string] = [index, stampOf(index)];
  const snapshots = new Snapshots(await openRepository(project.top));
  const [committed, onDisk] = [snapshots.head(), snapshots.workingTree()];
  State.of(committed);
  snapshots.remember(committed);

  // An agent obeys its local settings though git ignores them. Env files are ignored so that they may hold secrets.
  const changes = proposed.filter(({ path }) => !isEnvFile(path) || onDisk.listing.get(pathIn(project, path)));
  const unlisted = changes.filter(({ path }) => !onDisk.listing.get(pathIn(project, path)));
  const base = onDisk.with(unlisted.map(({ path }) => ({ path: pathIn(project, path), after: entryOnDisk(path) })));
  let head = base;
  for (const change of changes) head = await withChange(snapshots, project, head, change);

  const { findings } = reportOf(await judge(snapshots, [base], head));
  keepMapOf(project, [base, head], stampOfIndex);
  const blocking = findings.filter(({ severity, rule }) => severity === 'block' && !rule.startsWith('guardrails/'));
  const unknown = changes.filter(hasUnknownContent).map(({ path }) => pathIn(project, path));
  const doubtful = unknown.find((path) => isAgentSettings(path) || blocking.some((finding) => finding.path === path));
  if (doubtful) return cannotTell(doubtful);
  if (blocking.length > 0) {
    const lines = blocking
      .slice(0, MAX_FINDINGS)
      .map((one) => printable(`${placeOf(one)} (${one.rule}): ${one.message}`));
    return ask(['this would weaken the harness, which only a person may do.', ...lines].join('\n'));
  }
  const unwired = unwiredFile(base, head);
  return unwired ? ask(`this takes the guard's own hooks out of ${unwired}, which only a person may do.`) : undefined;
}
