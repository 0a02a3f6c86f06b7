import { GuardError } from '../base/errors.ts';
import { readSkills } from '../harness/skills/index.ts';
import type { Tree } from '../snapshot/tree.ts';
import { type Addition, codeSpan, fillInNext, NothingToAdd, textOf, toFillIn } from './addition.ts';
import { checksOf, provingCommands } from './checks.ts';

/** As the Agent Skills specification has it. */
const NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/;
const MAX_NAME_LENGTH = 64;
/** Every tool but Claude Code reads this folder. */
const SHARED_FOLDER = '.agents';

/** Beside the skills that there are, else where the repository's tools look. */
function toolFolder(tree: Tree): string {
  const used = readSkills(tree).flatMap(({ kind, project, toolFolders }) =>
    kind === 'skill' && project === '' ? toolFolders.filter(Boolean) : [],
  );
  const count = (folder: string): number => used.filter((one) => one === folder).length;
  if (used.includes('.rulesync')) return '.rulesync';
  const [commonest] = [...new Set(used)].sort((a, b) => count(b) - count(a));
  const forOthers = [SHARED_FOLDER, '.codex', '.gemini'].some((folder) => tree.hasFolder(folder));
  const forClaude = tree.has('CLAUDE.md') || tree.hasFolder('.claude');
  return commonest ?? (forOthers && !forClaude ? SHARED_FOLDER : '.claude');
}

export function addSkill(tree: Tree, name: string): Addition {
  if (!NAME.test(name) || name.length > MAX_NAME_LENGTH) {
    throw new GuardError(
      `"${name}" cannot be a skill's name.`,
      `Use up to ${MAX_NAME_LENGTH} lowercase letters, digits and single hyphens, as in "add-endpoint".`,
    );
  }
  const existing = readSkills(tree).find((skill) => skill.name === name && skill.project === '');
  if (existing) throw new NothingToAdd(`${existing.path} has that name already.`);
  const path = `${toolFolder(tree)}/skills/${name}/SKILL.md`;
  const text = textOf([
    '---',
    // YAML would read a name such as "404" or "null" as something else.
    `name: ${/^(\d|true$|false$|null$)/.test(name) ? `"${name}"` : name}`,
    `description: "${toFillIn('what it does and when to use it, in the words of somebody who asks for it')}"`,
    '---',
    ...['', `# ${name}`],
    ...['', '## When to use', '', toFillIn('the requests that call for it, and those that only look as if they did')],
    ...['', '## Steps', ''],
    `1. ${toFillIn('what to read or check first')}`,
    `2. ${toFillIn('the change itself, with the files and commands by name')}`,
    `3. ${toFillIn('what else must follow it, such as tests or docs')}`,
    ...['', '## Pitfalls', '', `- ${toFillIn('a mistake that really happened, and what to do instead')}`],
    ...['', '## Verification', ''],
    ...provingCommands(checksOf(tree)).map((run) => `- ${codeSpan(run)} passes.`),
    `- ${toFillIn('the command or the result that proves this task done')}`,
  ]);
  return { create: [{ path, text }], append: [], next: fillInNext(path) };
}
