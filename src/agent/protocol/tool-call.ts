// What a tool call would do, in terms that every agent shares.

import { homedir } from 'node:os';
import { type Fields, fieldsOf, listOf, stringOf, stringsOf } from '../../formats/values.ts';
import { commandLine } from '../../shell/words.ts';
import { resolveTyped } from '../typed-paths.ts';
import { editsOfPatch } from './patch.ts';

export interface FileEdit {
  /** Absolute, except in what `editsOfPatch` returns. */
  path: string;
  movedTo?: string;
  /** The text that it brings. */
  text: string;
  /** The file afterwards: null if it is removed, undefined if that cannot be told. */
  apply(before: string | undefined): string | null | undefined;
}

export interface ToolCall {
  command?: { text: string; cwd: string; powershell: boolean };
  edits: FileEdit[];
}

export const SHELLS = /^(bash|powershell|shell|monitor|run_shell_command|run_in_terminal|exec_command|local_shell)$/i;
export const EDITORS =
  /^(write|edit|multiedit|notebookedit|delete|create|replace|write_file|create_file|str_replace_editor|(multi_)?replace_string_in_file|insert_edit_into_file|edit_notebook_file)$/i;

const firstOf = (fields: Fields, ...keys: string[]): string | undefined => stringsOf(keys.map((key) => fields[key]))[0];

function missing(what: string): never {
  throw new Error(`the payload has no ${what}`);
}

export const folderOfPayload = (payload: Fields): string =>
  resolveTyped(stringOf(payload.cwd) || (stringsOf(payload.workspace_roots)[0] ?? '.'));

/** Copilot may send its arguments as JSON text, and a patch as plain text. */
function inputOf(payload: Fields): Fields {
  const input = payload.tool_input ?? payload.toolArgs;
  if (typeof input !== 'string') return fieldsOf(input);
  return input.trimStart().startsWith('{') ? fieldsOf(JSON.parse(input)) : { input };
}

function commandIn(input: Fields, tool: string, cwd: string): ToolCall {
  const words = Array.isArray(input.command) ? commandLine(stringsOf(input.command)) : undefined;
  const text = words ?? firstOf(input, 'command', 'cmd') ?? missing('command');
  const folder = firstOf(input, 'dir_path', 'workdir', 'working_directory', 'cwd') ?? '.';
  const powershell = /^powershell$/i.test(tool) || (process.platform === 'win32' && !/^bash$/i.test(tool));
  return { command: { text, cwd: resolveTyped(cwd, folder), powershell }, edits: [] };
}

function replacement(path: string, input: Fields): FileEdit {
  const [from, text] = [
    firstOf(input, 'old_string', 'oldString', 'old_str'),
    firstOf(input, 'new_string', 'newString', 'new_str') ?? missing('new text'),
  ].map((one) => one?.replaceAll('\r\n', '\n')) as [string | undefined, string];
  const everywhere =
    input.replace_all || input.replaceAll || input.allow_multiple || Number(input.expected_replacements) > 1;
  function apply(before = ''): string | undefined {
    if (from === '' && before === '') return text;
    // Agents also match loosely, so a text that is not found may still be replaced.
    if (!from || !before.includes(from)) return undefined;
    return everywhere ? before.replaceAll(from, () => text) : before.replace(from, () => text);
  }
  return { path, text, apply };
}

function editsIn(input: Fields, tool: string, inherited?: string): FileEdit[] {
  const path = firstOf(input, 'file_path', 'filePath', 'path', 'notebook_path') ?? inherited;
  const several = input.edits ?? input.replacements;
  if (several) return listOf(several).flatMap((one) => editsIn(fieldsOf(one), tool, path));
  if (!path) missing('path');
  if (/^delete$/i.test(tool)) return [{ path, text: '', apply: () => null }];
  const whole = firstOf(input, 'content', 'contents', 'file_text');
  if (whole !== undefined) return [{ path, text: whole, apply: () => whole }];
  const fragment = stringsOf([input.new_source, input.code, input.insert_text, input.newCode].flat());
  if (fragment.length > 0 || /notebook/i.test(tool))
    return [{ path, text: fragment.join('\n'), apply: () => undefined }];
  return [replacement(path, input)];
}

export function editsFrom(cwd: string, edits: FileEdit[]): FileEdit[] {
  const absolute = (path: string): string =>
    resolveTyped(
      cwd,
      path.replace(/^~(?=\/)/, () => homedir()),
    );
  return edits.map((edit) => ({ ...edit, path: absolute(edit.path), movedTo: edit.movedTo && absolute(edit.movedTo) }));
}

/** Throws if the payload does not say what its tool would do. A tool that neither runs nor writes does nothing. */
export function toolCallOf(payload: Fields): ToolCall {
  const cwd = folderOfPayload(payload);
  const event = payload.hook_event_name;
  if (event === 'beforeShellExecution') return commandIn({ command: payload.command }, 'Shell', cwd);
  if (event === 'afterFileEdit') return { edits: editsFrom(cwd, editsIn(payload, 'Edit')) };
  const tool = firstOf(payload, 'tool_name', 'toolName') ?? missing('tool name');
  const input = inputOf(payload);
  if (tool === 'Monitor' && !('command' in input)) return { edits: [] };
  if (SHELLS.test(tool)) return commandIn(input, tool, cwd);
  const patch = firstOf(input, 'input', 'patch', 'patchText', 'command');
  if (tool === 'apply_patch' || (EDITORS.test(tool) && patch?.includes('*** Begin Patch'))) {
    const edits = editsOfPatch(patch ?? '');
    return { edits: edits.length > 0 ? editsFrom(cwd, edits) : missing('patch') };
  }
  return { edits: EDITORS.test(tool) && input.command !== 'view' ? editsFrom(cwd, editsIn(input, tool)) : [] };
}
