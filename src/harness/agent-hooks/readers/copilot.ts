// https://docs.github.com/en/copilot/reference/hooks-reference. VS Code reads the same files.

import { resolvePath } from '../../../base/paths.ts';
import { fieldsOf, stringOf, stringsOf } from '../../../formats/values.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { invalid } from '../../agents/fault.ts';
import {
  type Fault,
  hooksOff,
  mainSettings,
  type SettingsFile,
  settingsAt,
  settingsIn,
  switchedOff,
} from '../../agents/settings.ts';
import { type DeclaredHook, declare, type Handler, type HookFile, handlersAt, hookFile } from '../declared.ts';
import { openHookFiles } from './plain.ts';

function hookFrom(agent: string, file: SettingsFile, handler: Handler): DeclaredHook {
  const { bash, command, linux, osx, exec, powershell, windows, cwd, timeoutSec } = handler.fields;
  return declare(agent, file, handler, {
    command: stringsOf([bash, command, linux, osx, exec, powershell, windows])[0],
    windowsOnly: stringsOf([bash, command, linux, osx, exec]).length === 0 || undefined,
    cwd: resolvePath(file.folder, stringOf(cwd) ?? '.') ?? file.folder,
    ...(typeof timeoutSec === 'number' && { timeout: timeoutSec }),
  });
}

/** Claude Code's switch counts too, since Copilot reads that tool's settings. */
function switchFor(tree: Tree, agent: string, file: SettingsFile): Fault | undefined {
  const off = [[file], settingsIn(tree, 'claude', file.folder)]
    .map((files) => settingsAt(files, 'disableAllHooks').at(-1))
    .find((setting) => setting?.value === true);
  return off ? switchedOff(off) : hooksOff(tree, agent, file.folder);
}

export function readCopilotHooks(tree: Tree, agent: string): HookFile[] {
  const hooksIn = (file: SettingsFile): DeclaredHook[] =>
    handlersAt(file, ['hooks']).map((one) => hookFrom(agent, file, one));
  const separate = openHookFiles(tree, agent).map((file) => {
    // Files written for VS Code have no version.
    const { version = 1 } = fieldsOf(file.data);
    const rejected = version === 1 ? undefined : invalid(file.at(['version']), 'bad-version');
    return hookFile(
      agent,
      file,
      hooksIn(file),
      rejected ?? switchFor(tree, agent, file) ?? hooksOff(tree, 'vscode', file.folder),
    );
  });
  const inline = mainSettings(tree, agent).map((file) => {
    const hooks = hooksIn(file);
    // One bad entry drops the whole block.
    const rejected = hooks.find((hook) => hook.fault?.kind === 'invalid')?.fault;
    return hookFile(agent, file, hooks, rejected ?? switchFor(tree, agent, file));
  });
  return [...separate, ...inline];
}
