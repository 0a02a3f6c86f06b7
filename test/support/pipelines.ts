// The guard's jobs as "install --ci" writes them, for tests in memory.
import { github } from '../../src/install/ci/github.ts';
import { gitlab } from '../../src/install/ci/gitlab.ts';
import { jobScript } from '../../src/install/ci/job-script.ts';

export const [WORKFLOW, JOB, OWNERS] = [github.path, gitlab.path, '.github/CODEOWNERS'];
export const TARBALL = '.harness-guard/harness-guard-0.2.0-0a1b2c3d.tgz';
export const BLOB = 'a'.repeat(40);

const script = jobScript({ source: `./${TARBALL}`, blob: BLOB });

export const onGithub = {
  [WORKFLOW]: github.pipeline(script),
  [TARBALL]: 'a tarball',
  [OWNERS]: '* @acme/all\n/.github/ @acme/leads\n/.harness-guard/ @acme/leads\n',
};

export const onGitlab = {
  [JOB]: gitlab.pipeline(script, () => undefined),
  '.gitlab-ci.yml': `include: [{ local: ${JOB} }]\n`,
  [TARBALL]: 'a tarball',
  CODEOWNERS: '[Guard] @acme/leads\n/.harness-guard/\n/.gitlab/\n/.gitlab-ci.yml\nCODEOWNERS\n',
};

/** An edit that must change the file. */
export function edited(files, path, from, to) {
  // The first line of a job is a comment that names a command.
  const [comment] = /^(?:#.*\n)?/.exec(files[path]);
  const text = comment + files[path].slice(comment.length).replace(from, to);
  if (text === files[path]) throw new Error(`${from} is not in ${path}`);
  return { [path]: text };
}
