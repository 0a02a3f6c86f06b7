import { expect, it } from 'vitest';
import { FILES } from '../agent/support.ts';
import { inEach, shop } from './support.ts';

const ALL = 'claude codex gemini copilot opencode';

inEach(ALL, (agent, name) => {
  it('works in a fresh clone that holds a copy of the guard, and is guarded', () => {
    const { box, clone } = shop(name, { flags: ['--vendor'] });
    const repo = clone();
    const { told } = box.run(agent, repo, [agent.shell('echo fine > src/new.js'), agent.shell('git reset --hard')]);
    expect(told).toContain('harness-guard refused');
    expect(repo.git('status', '--short')).toBe('?? src/new.js');
    expect(repo.guard(['doctor']).output).toContain('is live');
  });

  it('may only read and install in a clone that holds none, and is told so', () => {
    const manifest = { ...FILES['package.json'], devDependencies: { 'harness-guard': '^1.0.0' } };
    const { box, clone } = shop(name, { files: { 'package.json': manifest } });
    const repo = clone();
    // There is no registry here. This shows whether the command is let through.
    repo.write({ '../bin/npm': '#!/bin/sh\ntouch package-lock.json\n' });
    const { told } = box.run(agent, repo, [
      agent.read?.(repo.path('AGENTS.md')) ?? agent.shell('cat AGENTS.md'),
      agent.shell('head -n 1 src/total.js'),
      agent.shell('touch src/new.js'),
      agent.shell('npm install'),
    ]);
    expect(told).toContain('export const total');
    expect(told).toMatch(/not installed in this clone[^"]*npm install/);
    expect([repo.exists('src/new.js'), repo.exists('package-lock.json')]).toEqual([false, true]);
  });
});
