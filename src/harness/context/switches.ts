// The settings that keep a root context file from a tool.
import { isOn } from '../../formats/frontmatter.ts';
import { stringsOf } from '../../formats/values.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type Hiding, readSetting } from '../guidance/settings.ts';

export interface ContextSwitch extends Hiding {
  tool: string;
  /** The context file. */
  hides: string;
}

interface Candidate {
  tool: string;
  files: string[];
  key: string;
  /** The context files that it is about. */
  about: string[];
  hides(value: unknown, path: string, tree: Tree): boolean;
}

const CODEX_DEFAULT_BYTES = 32 * 1024;
const CLAUDE = {
  tool: 'Claude Code',
  files: ['.claude/settings.json', '.claude/settings.local.json'],
  about: ['CLAUDE.md', '.claude/CLAUDE.md', 'AGENTS.md'],
};
const CODEX = { tool: 'Codex', files: ['.codex/config.toml'], about: ['AGENTS.md'] };
const VS_CODE = { tool: 'VS Code', files: ['.vscode/settings.json'], hides: (value: unknown) => value === false };

const CANDIDATES: Candidate[] = [
  {
    ...CLAUDE,
    key: 'claudeMdExcludes',
    hides: (globs, path) => [path, `/repository/${path}`].some((name) => matchesGlob(name, stringsOf(globs))),
  },
  { ...CLAUDE, key: 'env.CLAUDE_CODE_DISABLE_CLAUDE_MDS', hides: isOn },
  {
    ...CODEX,
    key: 'project_doc_max_bytes',
    hides: (bytes, path, tree) =>
      Number(bytes) < Math.min(CODEX_DEFAULT_BYTES, Buffer.byteLength(tree.text(path) ?? '')),
  },
  { ...CODEX, key: 'model_instructions_file', hides: (file, path) => !String(file).endsWith(path) },
  {
    tool: 'Gemini CLI',
    files: ['.gemini/settings.json'],
    key: 'context.fileName',
    about: ['GEMINI.md', 'AGENTS.md', 'CLAUDE.md'],
    // Pointing it from one root context file to another hides nothing.
    hides: (names, _path, tree) =>
      !stringsOf(names).some((name) => /^(AGENTS|CLAUDE|GEMINI)\.md$/.test(name) && tree.has(name)),
  },
  { ...VS_CODE, key: 'chat.useAgentsMdFile', about: ['AGENTS.md'] },
  { ...VS_CODE, key: 'chat.useClaudeMdFile', about: ['CLAUDE.md', '.claude/CLAUDE.md'] },
  {
    ...VS_CODE,
    key: 'github.copilot.chat.codeGeneration.useInstructionFiles',
    about: ['.github/copilot-instructions.md'],
  },
];

export function readContextSwitches(tree: Tree, roots: readonly { path: string }[]): ContextSwitch[] {
  return CANDIDATES.flatMap(({ tool, files, key, about, hides }) => {
    const present = about.filter((name) => roots.some(({ path }) => path === name));
    return (present.length > 0 ? files : []).flatMap((file) => {
      const setting = readSetting(tree, file, key);
      const hidden = setting && present.find((path) => hides(setting.value, path, tree));
      return hidden ? [{ by: key, tool, hides: hidden, ...setting.at() }] : [];
    });
  });
}
