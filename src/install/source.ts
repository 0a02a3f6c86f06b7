// Where another machine gets this very guard from. The name alone is never assumed to mean this package on the
// registry: only a copy that came from there says so.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { GuardError } from '../base/errors.ts';
import { parseJson } from '../formats/json.ts';
import { stringOf, valueAt } from '../formats/values.ts';
import type { Project } from './project.ts';

/** Needs no quoting in a shell or in YAML, and cannot hold an expression of a CI provider. */
const SAFE_SPEC = /^[\w@.][\w@%+=:./#~-]*$/;
const HAS_SECRET = /^[\w+]*https?:\/\/[^/]*@|^[\w+]+:\/\/[^/]*:[^/]*@/;
const PINNED_COMMIT = /^(git\+(https|ssh):|github:|gitlab:|bitbucket:).*#[0-9a-f]{40}$/;
const IN_COMMAND = /(?<=npx --yes --package )\S+(?= harness-guard )/g;

export const npxCommand = (source: string): string => `npx --yes --package ${source} harness-guard`;

export const sourceIn = (text: string | undefined): string | undefined =>
  text?.match(IN_COMMAND)?.find((spec) => SAFE_SPEC.test(spec));

export const withSource = (text: string, source: string): string => text.replace(IN_COMMAND, () => source);

export function checkedSource(spec: string): string {
  if (HAS_SECRET.test(spec)) throw new GuardError('--from holds a credential, and it would be committed.');
  if (SAFE_SPEC.test(spec)) return spec;
  throw new GuardError(
    `--from "${spec}" is no exact package.`,
    'Give NAME@VERSION, a git URL with #COMMIT, or the URL of a tarball.',
  );
}

/** What npm noted when it installed the running copy. */
function resolvedByNpm(bundle: string): string | undefined {
  const modules = dirname(dirname(bundle));
  const lockfile = join(modules, '.package-lock.json');
  if (basename(modules) !== 'node_modules' || !existsSync(lockfile)) return undefined;
  const { data } = parseJson(readFileSync(lockfile, 'utf8'));
  return stringOf(valueAt(data, ['packages', 'node_modules/harness-guard', 'resolved']));
}

/** Undefined for a copy from a checkout or a file, which no other machine can reach. */
export function sourceOfThisCopy(bundle: string, project: Project | undefined): string | undefined {
  const origin = resolvedByNpm(bundle) ?? project?.wants ?? '';
  const fromRegistry = /^https?:.*\/harness-guard\/-\/harness-guard-[^/]+\.tgz$|^[\^~]?\d+\.\d/.test(origin);
  if (fromRegistry) return `harness-guard@${VERSION}`;
  const isPinned = PINNED_COMMIT.test(origin) || /^https:.*\.(tgz|tar\.gz)$/.test(origin);
  return isPinned && SAFE_SPEC.test(origin) && !HAS_SECRET.test(origin) ? origin : undefined;
}
