// Usage: npm run bench -- [--peer SCRIPT] [--gate-peer SCRIPT] [--repo DIR]... [--only REGEX] [--runs N]
// docs/performance.md has the method and the figures.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { generate, stageFiles } from './generate.mjs';
import { git, node, peakMegabytes, scratch, time } from './measure.mjs';

const { values: options } = parseArgs({
  options: {
    peer: { type: 'string' },
    'gate-peer': { type: 'string' },
    repo: { type: 'string', multiple: true },
    only: { type: 'string', default: '' },
    runs: { type: 'string', default: '15' },
  },
});
const ENTRY = path.resolve(import.meta.dirname, '../../bin/harness-guard.cjs');

const SOURCE_GLOBS = ['ts', 'tsx', 'py', 'go', 'rs', 'rb', 'php'].map((end) => `*.${end}`);

function clone(source, dir) {
  git(scratch, ['clone', '-q', '--shared', path.resolve(source), dir]);
  git(dir, ['switch', '-qC', 'main']);
  return dir;
}

const generated = (size) => (dir) => generate(dir, size);
const REPOSITORIES = options.repo?.map((source) => [path.basename(source), (dir) => clone(source, dir)]) ?? [
  ['2,000 files', generated({ files: 2000, commits: 1000 })],
  ['2,000 files, 10x harness', generated({ files: 2000, scale: 10 })],
  ['100,000 files', generated({ files: 100_000 })],
];

/** Records a baseline and one verified step, and leaves a commit to push. */
function guard(cwd) {
  fs.mkdirSync(path.join(cwd, '.harness-guard'), { recursive: true });
  fs.writeFileSync(path.join(cwd, '.harness-guard/config.yml'), "verify: [{ name: ok, run: 'true' }]\n");
  git(cwd, ['add', '-f', '.harness-guard']);
  node({ cwd, args: [ENTRY, 'baseline', 'update'] });
  git(cwd, ['commit', '-qm', 'Guard']);
  fs.writeFileSync(path.join(cwd, 'notes.txt'), 'one\n');
  git(cwd, ['add', '-f', 'notes.txt']);
  git(cwd, ['commit', '-qm', 'Notes']);
  node({ cwd, args: [ENTRY, 'verify'] });
}

function workIn(cwd) {
  const stage = (pattern, text) => () => {
    const file = git(cwd, ['ls-files', '--', pattern]).split('\n')[0];
    if (!file) return false;
    fs.appendFileSync(path.join(cwd, file), text);
    return git(cwd, ['add', '-f', file]);
  };
  const stageWorkflow = stage('.github/workflows/*.y*ml', '\n# A note.\n');
  /** A line at the top moves every check, so that all of them are compared. */
  function shiftLargestWorkflow() {
    const files = git(cwd, ['ls-files', '--', '.github/workflows/*.y*ml']).split('\n').filter(Boolean);
    const sizeOf = (file) => fs.statSync(path.join(cwd, file)).size;
    const [file] = files.sort((a, b) => sizeOf(b) - sizeOf(a));
    if (!file) return false;
    fs.writeFileSync(path.join(cwd, file), `# A note.\n${fs.readFileSync(path.join(cwd, file))}`);
    return git(cwd, ['add', file]);
  }
  const sources = () => git(cwd, ['ls-files', '--', ...SOURCE_GLOBS]).split('\n');
  function stageSources() {
    const own = sources().filter((file) => !/^\.|test|spec|script|config/i.test(file));
    const files = [1, 2, 3].map((quarter) => own[Math.floor((own.length * quarter) / 4)]);
    for (const file of files) fs.appendFileSync(path.join(cwd, file), 'count = 1\n');
    return git(cwd, ['add', ...files]);
  }
  const dropCache = () => fs.rmSync(path.join(cwd, '.git/harness-guard/cache'), { recursive: true, force: true });
  const payload = (tool_name, tool_input) =>
    JSON.stringify({ hook_event_name: 'PreToolUse', session_id: '1', cwd, tool_name, tool_input });
  const [tip, base] = git(cwd, ['rev-parse', 'HEAD', 'HEAD^']).split('\n');
  const commit = ['hook', 'pre-commit'];

  const worktree = `${cwd}-worktree`;
  const gitDir = path.join(cwd, '.git/worktrees', path.basename(worktree));
  const inWorktree = {
    variables: { GIT_DIR: gitDir },
    prepare: () => fs.rmSync(path.join(gitDir, 'harness-guard'), { recursive: true, force: true }),
  };
  function addWorktree() {
    node({ cwd, args: [ENTRY, ...commit] });
    git(cwd, ['worktree', 'add', '-q', '--detach', worktree]);
    fs.appendFileSync(path.join(worktree, 'notes.txt'), 'two\n');
    git(worktree, ['add', 'notes.txt']);
  }

  /** A workflow's change was committed, and no command has read it since. */
  function commitAndStageWorkflow() {
    git(cwd, ['commit', '-qm', 'Workflow', '--allow-empty']);
    stageWorkflow();
  }

  const fresh = `${cwd}-clone`;
  function prepareClone() {
    fs.rmSync(path.join(fresh, '.git/harness-guard'), { recursive: true, force: true });
    node({ cwd: fresh, args: [ENTRY, 'install', '--prepare'] });
  }
  function addClone() {
    fs.appendFileSync(path.join(clone(cwd, fresh), 'notes.txt'), 'two\n');
    git(fresh, ['add', 'notes.txt']);
  }

  const pullRequest = { GITHUB_EVENT_NAME: 'merge_group', GITHUB_EVENT_PATH: `${cwd}.json`, GITHUB_SHA: 'proposed' };
  function proposeEdits() {
    for (const file of sources().slice(0, 1000)) fs.appendFileSync(path.join(cwd, file), '\n');
    git(cwd, ['tag', 'proposed', git(cwd, ['stash', 'create'])]);
    fs.writeFileSync(pullRequest.GITHUB_EVENT_PATH, JSON.stringify({ merge_group: { base_sha: tip } }));
  }
  const gate = ['agent', 'gate', '--tool', 'claude'];
  return [
    { name: 'pre-commit, ordinary', args: commit, setUp: stage('notes.txt', 'two\n') },
    { name: 'pre-commit, three source files changed', args: commit, setUp: stageSources },
    { name: 'pre-commit, a test changed', args: commit, setUp: stage('*[._]test.*', '\n') },
    { name: 'pre-commit, a workflow changed', args: commit, setUp: stageWorkflow },
    { name: 'pre-commit, every line of the largest workflow moved', args: commit, setUp: shiftLargestWorkflow },
    { name: 'pre-commit, a skill changed', args: commit, setUp: stage('*/SKILL.md', '\nOne more note.\n') },
    { name: 'pre-commit, package.json changed', args: commit, setUp: stage('package.json', '\n') },
    { name: 'pre-commit, the first in a new worktree', args: commit, setUp: addWorktree, cwd: worktree, ...inWorktree },
    { name: 'pre-commit, the first in a new clone', args: commit, setUp: addClone, prepare: prepareClone, cwd: fresh },
    {
      name: 'pre-commit, two workflow changes in a row',
      args: commit,
      setUp: stageWorkflow,
      prepare: commitAndStageWorkflow,
    },
    { name: 'pre-commit, no cache', args: commit, setUp: stageWorkflow, prepare: dropCache },
    {
      name: 'pre-commit, 10,000 files staged',
      args: commit,
      setUp: () => stageWorkflow() !== false && stageFiles(cwd, 10_000),
    },
    {
      name: 'pre-push, verified tree',
      args: ['hook', 'pre-push', 'origin'],
      input: `main ${tip} refs/heads/main ${base}\n`,
    },
    // Before many files are rewritten: git hashes each file that is as new as the index.
    { name: 'score', args: ['score'] },
    { name: 'check --ci, 1,000 files edited', args: ['check', '--ci'], setUp: proposeEdits, variables: pullRequest },
    {
      name: 'agent gate, command',
      args: gate,
      input: payload('Bash', { command: 'git status && npm test' }),
      isGate: true,
    },
    {
      name: 'agent gate, source edit',
      args: gate,
      input: payload('Write', { file_path: path.join(cwd, 'notes.txt'), content: 'x' }),
      isGate: true,
    },
    { name: 'history', args: ['history', '--json'], runs: 1 },
  ];
}

function peerOf({ isGate, input }, cwd) {
  const script = isGate ? options['gate-peer'] : options.peer;
  return script
    ? [{ cwd, input: isGate && input, args: [path.resolve(script), ...(isGate ? ['hook', '--coding-cli'] : ['.'])] }]
    : [];
}

console.log(
  '| repository | work | ms | x node -e 0 | peer ms | x peer | MB |\n| --- | --- | --- | --- | --- | --- | --- |',
);
for (const [index, [repository, make]] of REPOSITORIES.entries()) {
  const isChosen = (work) => new RegExp(options.only).test(work.name);
  const cwd = make(path.join(scratch, `repository-${index}`));
  guard(cwd);
  const tip = git(cwd, ['rev-parse', 'HEAD']);
  for (const work of workIn(cwd).filter(isChosen)) {
    if (work.setUp?.() === false) continue;
    const job = { cwd, ...work, args: [ENTRY, ...work.args] };
    const jobs = [
      job,
      { cwd, args: ['-e', '0'] },
      ...peerOf(work, cwd).map((peer) => ({ ...peer, input: peer.input || undefined })),
    ];
    const [ours, start, peer] = time(jobs, work.runs ?? Number(options.runs));
    const cells = [
      ours.toFixed(0),
      (ours / start).toFixed(2),
      peer?.toFixed(0) ?? '',
      peer ? (ours / peer).toFixed(2) : '',
      peakMegabytes(job).toFixed(0),
    ];
    console.log(`| ${[repository, work.name, ...cells].join(' | ')} |`);
    git(cwd, ['reset', '-q', '--hard', tip]);
  }
}
