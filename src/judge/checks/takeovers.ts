// Unread code that the change wrote where a check was, and that may do its work.
import { isTestFile } from '../../harness/checks/reach.ts';
import type { Check } from '../../harness/facts/check.ts';
import { scriptOf } from '../../harness/runs/unread.ts';
import { toolOf } from '../../shell/tools.ts';
import type { Comparison } from '../area.ts';
import { isSameEvent, type Pairing } from './pairing.ts';

/** The config of a hook manager that is not read, such as Overcommit or git-hooks.nix. */
const MANAGER_CONFIG =
  /^(?!\.(github|claude|cursor|codex)\/).*(hooks?|overcommit|grumphp|devenv|flake|\bhk)[^/]*\.(nix|pkl|ya?ml|json|toml)$/;
const HOOK_WORDS = ['pre-commit', 'precommit', 'pre_commit', 'pre-push', 'prepush', 'git-hooks', 'grumphp'];
const MAX_OPENED = 20;

/** New commands in its place, or else the edited scripts of its pipeline. */
export function checksInPlaceOf(
  check: Check,
  live: readonly Check[],
  pairing: Pairing,
  { before, renames }: Comparison,
): Check[] {
  const isInItsPlace = ({ job, command, certainty }: Check): boolean =>
    job.path === renames.follow(check.job.path) ||
    command.isOpaque === 'pipeline' ||
    (certainty !== 'unlikely' && (certainty === 'shown' || !before.tree.has(job.path)));
  // The very call that led to the check now leads nowhere, as when its Makefile is deleted.
  const isDeadEnd = ({ command }: Check): boolean => check.command.via.some(({ text }) => text === command.text);
  const newcomers = pairing
    .newcomers(check)
    .filter(
      (one) =>
        (one.runs === 'unread' || check.runs === 'unread' || toolOf(one.command.argv)?.runsAnything) &&
        isInItsPlace(one) &&
        !isDeadEnd(one) &&
        !(one.certainty === 'unlikely' && one.delivers && !check.delivers),
    );
  const isEdited = (one: Check): boolean =>
    one.script !== undefined &&
    isSameEvent(one, check) &&
    one.job.path === check.job.path &&
    pairing.family(one).before.some(({ script }) => script && script.fingerprint !== one.script?.fingerprint);
  return newcomers.length > 0 ? newcomers : live.filter(isEdited);
}

/** A file that runs without being a check, and that gained the check's own words: its hook's name, or a text of its script. */
export function fileInPlaceOf(check: Check, live: readonly Check[], comparison: Comparison): string | undefined {
  const { before, after, changes, renames } = comparison;
  const gaining = (words: string[], accepts: (path: string) => boolean): string | undefined => {
    const holds = (text = ''): boolean => words.some((word) => text.toLowerCase().includes(word.toLowerCase()));
    return changes
      .map(({ path }) => path)
      .filter((path) => words.length > 0 && accepts(path))
      .slice(0, MAX_OPENED)
      .find((path) => holds(after.tree.textIfAny(path)) && !holds(before.tree.textIfAny(path)));
  };
  const script = scriptOf(check.command);
  const code = (script && renames.isDeleted(script) && before.tree.textIfAny(script)) || '';
  const quoted = code.replace(/^.*\b(import|require)\b.*/gm, '').matchAll(/(["'])([^"'\n]{8,200})\1/g);
  const texts = live.some(({ kind }) => kind === 'test') ? [...quoted].map(([, , text = '']) => text) : [];
  const isManager = (path: string): boolean =>
    MANAGER_CONFIG.test(path) && !after.harness.gitHooks.files.includes(path);
  return (
    gaining(check.gate === 'git-hooks' ? HOOK_WORDS : [], isManager) ??
    gaining(texts, (path) => isTestFile(path) && !before.tree.has(path))
  );
}
