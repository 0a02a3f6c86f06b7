import { expect, it } from 'vitest';
import { DONE, inEach, shop } from './support.ts';

const LINTER = { 'eslint.config.js': '', 'node_modules/.bin/eslint': '#!/bin/sh\necho no-undef\nexit 1\n' };

inEach('claude codex gemini copilot opencode', (agent, name) => {
  it("is not sent back for the user's own failing edit", () => {
    const { box, repo, verifyRuns } = shop(name);
    repo.write({ 'src/mine.js': 'BROKEN\n' });
    expect([box.run(agent, repo, [agent.shell('cat src/mine.js')]).turns, verifyRuns()]).toEqual([2, 0]);
  });
});

inEach('claude codex gemini copilot', (agent, name) => {
  it('is sent back three times at most, and a person hears of it at the next commit', () => {
    const { box, repo } = shop(name);
    const attempts = [1, 2, 3, 4, 5, 6].flatMap((number) => [agent.shell(`echo BROKEN ${number} > src/new.js`), DONE]);
    const summary = `${box.folder}/temp/summary.md`;
    const { turns, told } = box.run(agent, repo, attempts, { env: { GITHUB_STEP_SUMMARY: summary } });
    expect(turns).toBe(8);
    expect(told).toContain('src/new.js:BROKEN 3');
    expect(repo.read(summary)).toContain('its work did not pass');
    expect(repo.commit().output).toContain('its work did not pass');
  });
});

inEach('copilot', (agent) => {
  it.each(['claude,copilot', 'claude'])('runs each hook once, wired for %s', (wired) => {
    const { box, repo, verifyRuns } = shop(wired, {
      files: LINTER,
    });
    const { turns, told } = box.run(agent, repo, [agent.create(repo.path('src/new.js'), 'BROKEN\n')]);
    expect([turns, verifyRuns(), told.match(/no-undef/g)?.length]).toEqual([3, 1, 1]);
  });
});

inEach('opencode', (agent, name) => {
  it('is sent back where its server stays up', () => {
    const { box, repo } = shop(name);
    const served = { ...agent, argv: ['../opencode-server.sh', `node_modules/${agent.argv[0]}`] };
    const { turns, told } = box.run(served, repo, [agent.create(repo.path('src/new.js'), 'BROKEN\n')]);
    expect([turns, told]).toEqual([3, expect.stringContaining('src/new.js:BROKEN')]);
  });

  it('hears from the linter, and reports work that does not pass as it ends', () => {
    const { box, repo } = shop(name, { files: LINTER });
    const { told, output } = box.run(agent, repo, [agent.create(repo.path('src/new.js'), 'BROKEN\n')]);
    expect(told).toContain('no-undef');
    expect(output).toContain('its work did not pass');
    expect(repo.commit().output).toContain('its work did not pass');
  });
});
