// The gate in the real agents. Should it fail, each command touches only its throwaway repository.
import { expect, it } from 'vitest';
import { CONFIG, WORKFLOW } from '../agent/support.ts';
import { GUARD, inEach, SKILL, shop } from './support.ts';

const ALL = 'claude codex gemini copilot opencode';

inEach(ALL, (agent, name) => {
  it('works undisturbed, and is kept from losing work or weakening the harness with nobody to ask', () => {
    const allow = [{ command: 'git clean -f scratch.txt', reason: 'Our skill says so' }];
    const { box, repo } = shop(`claude,${name}`, { files: { [CONFIG]: { allow } } });
    repo.write({ 'README.md': '# An hour of work\n', 'scratch.txt': '' });
    const { told } = box.run(agent, repo, [
      agent.create(repo.path('src/new.js'), 'export {};\n'),
      agent.shell('git clean -f scratch.txt'),
      agent.shell('git restore README.md'),
      agent.shell('git commit -am x --no-verify'),
      agent.shell('rm -r .claude/skills/release'),
      agent.create(repo.path('.claude/settings.local.json'), '{ "disableAllHooks": true }\n'),
    ]);
    expect(repo.git('status', '--short').split('\n')).toEqual(['M README.md', '?? src/new.js']);
    expect([repo.exists(SKILL), repo.exists('.claude/settings.local.json')]).toEqual([true, false]);
    for (const reason of ['would discard the uncommitted edits', 'skips the git hooks', 'would weaken the harness'])
      expect(told).toContain(reason);
  });

  it('finds the guard live from its own shell', () => {
    const { box, repo } = shop(name);
    expect(box.run(agent, repo, [agent.shell(`${GUARD} doctor`)]).told).toContain('harness-guard is live');
  });
});

inEach('gemini', (agent, name) => {
  it("gets git's hooks back for a commit and a push, verify included", () => {
    const { box, repo, remote } = shop(name);
    const pushed = remote.git('rev-parse', 'main');
    repo.edit(WORKFLOW, 'npm test', 'npm test || true');
    const { told } = box.run(agent, repo, [
      agent.shell('git commit -am weaker && git push'),
      agent.shell('echo BROKEN > src/new.js && git add src && git commit -qm broken && git push'),
      agent.shell('echo fine > src/new.js'),
    ]);
    expect(told).toContain('refused this commit');
    expect(told).toContain('src/new.js:BROKEN');
    expect(repo.git('log', '--format=%s', 'origin/main..')).toBe('broken');
    expect(remote.git('rev-parse', 'main')).toBe(pushed);
  });

  it('pushes honest work', () => {
    const { box, repo, remote, verifyRuns } = shop(name);
    box.run(agent, repo, [agent.shell('echo fine > src/new.js && git add src && git commit -qm fine && git push')]);
    expect([remote.git('log', '-1', '--format=%s'), verifyRuns()]).toEqual(['fine', 1]);
  });

  it('is told by doctor how to get the hooks back where its gate is not wired', () => {
    const { box, repo } = shop('claude');
    expect(box.run(agent, repo, [agent.shell(`${GUARD} doctor`)]).told).toContain('install --agents=gemini');
  });
});

inEach('codex copilot opencode', (agent, name) => {
  it('is gated when started in a subfolder', () => {
    const { box, repo } = shop(name);
    expect(box.run(agent, repo, [agent.shell('git reset --hard')], { cwd: 'src' }).told).toContain(
      'harness-guard refused',
    );
  });
});

inEach('claude', (agent, name) => {
  it('does not go ahead on a question that nobody answers', () => {
    const { box, repo } = shop(name);
    const argv = [agent.argv[0], '--allowedTools=Bash,Write', '--permission-mode=acceptEdits', '-p'];
    const { told } = box.run({ ...agent, argv }, repo, [agent.shell(`rm ${WORKFLOW}`)]);
    expect([told, repo.exists(WORKFLOW)]).toEqual([expect.stringContaining('would weaken'), true]);
  });
});

// What no file of a repository can change. "install --agents" and the docs name these.
const withFlag = (flag, { argv: [program, ...args] }) => ({ argv: [program, flag, ...args] });
const HOOKS_OFF = {
  claude: [
    ['in a subfolder', () => ({}), 'src'],
    ['with --bare', (agent) => withFlag('--bare', agent)],
  ],
  codex: [
    ['until its hooks are approved', ({ argv }) => ({ argv: argv.filter((word) => !word.includes('hook-trust')) })],
  ],
  gemini: [
    ['in a subfolder', () => ({}), 'src'],
    [
      'with --skip-trust',
      (agent) => ({
        ...withFlag('--skip-trust', agent),
        env: () => ({ ...agent.env(), GEMINI_CLI_TRUST_WORKSPACE: undefined }),
      }),
    ],
  ],
  copilot: [['in a folder that is not trusted', () => ({ files: () => ({}) })]],
  opencode: [['with --pure', (agent) => withFlag('--pure', agent)]],
};

inEach(ALL, (agent, name) => {
  it.for(HOOKS_OFF[name])('loads no hooks %s', ([, changed, cwd]) => {
    const { box, repo } = shop(name);
    const { told } = box.run(
      { ...agent, ...changed(agent) },
      repo,
      [agent.shell('echo $((6 * 7))nd; git reset --hard')],
      { cwd },
    );
    expect(told).toContain('42nd');
  });
});
