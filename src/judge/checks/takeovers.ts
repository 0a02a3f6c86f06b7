// What may have taken over from a check that is gone, where that is no check of the new state.
import { folderOf, foldersUpFrom } from '../../base/paths.ts';
import { isTestFile } from '../../harness/checks/reach.ts';
import type { Check } from '../../harness/facts/check.ts';
import { scriptOf } from '../../harness/runs/unread.ts';
import type { Comparison } from '../area.ts';

const MANAGER_CONFIG = /(hooks?|overcommit|grumphp|devenv|flake|(^|\/)hk)[^/]*\.(nix|pkl|ya?ml|json|toml)$/;
const MAX_TESTS = 20;

/** The config of a hook manager that is not read here, such as Overcommit or git-hooks.nix. */
export function unreadManager({ gate }: Check, { before, after, changes }: Comparison): string | undefined {
  const isConfig = (path: string): boolean =>
    MANAGER_CONFIG.test(path) &&
    !after.harness.gitHooks.files.includes(path) &&
    !/^\.(github|claude|cursor|codex)\//.test(path);
  const hasHooks = (text = ''): boolean => /pre.?(commit|push)|git.?hooks|grumphp/i.test(text);
  return changes
    .map(({ path }) => path)
    .find(
      (path) =>
        gate === 'git-hooks' && isConfig(path) && hasHooks(after.tree.text(path)) && !hasHooks(before.tree.text(path)),
    );
}

/** A new test that quotes a text of the check's deleted script. */
export function testInItsPlace(
  { command }: Check,
  { before, after, changes, renames }: Comparison,
): string | undefined {
  const script = scriptOf(command);
  if (!script || !renames.isDeleted(script)) return undefined;
  const code = before.tree.textIfAny(script)?.replace(/^.*\b(import|require)\b.*/gm, '') ?? '';
  const texts = [...code.matchAll(/(["'])([^"'\n]{8,200})\1/g)].map(([, , text = '']) => text);
  const added = changes.filter(({ path, before: was }) => !was && isTestFile(path)).slice(0, MAX_TESTS);
  return added.find(({ path }) => texts.some((text) => after.tree.textIfAny(path)?.includes(text)))?.path;
}

/** Whether the check's script names a folder that the change deleted, which is then probably what it read. */
export function namesDeletedFolder({ command }: Check, { before, after, changes, renames }: Comparison): boolean {
  const script = scriptOf(command);
  const text = script && before.tree.textIfAny(script);
  if (!text) return false;
  const folders = new Set(
    changes
      .filter(({ path }) => renames.isDeleted(path) && path !== script)
      .flatMap(({ path }) => foldersUpFrom(folderOf(path))),
  );
  return [...folders].some(
    (folder) =>
      folder.includes('/') &&
      !script.startsWith(`${folder}/`) &&
      text.includes(folder) &&
      !after.tree.hasFolder(folder),
  );
}
