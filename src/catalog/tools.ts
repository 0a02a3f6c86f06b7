// The tools whose job is to fail on bad code.
import any from '../../policies/tools/checks/any.yml';
import go from '../../policies/tools/checks/go.yml';
import javascript from '../../policies/tools/checks/javascript.yml';
import others from '../../policies/tools/checks/others.yml';
import php from '../../policies/tools/checks/php.yml';
import python from '../../policies/tools/checks/python.yml';
import ruby from '../../policies/tools/checks/ruby.yml';
import rust from '../../policies/tools/checks/rust.yml';
import type { ToolFile, ToolRecord } from './tool-schema.ts';

export interface CatalogTool extends ToolRecord {
  name: string;
}

const LANGUAGES = ([javascript, python, go, rust, php, ruby, others, any] as ToolFile[]).flatMap(
  Object.values<ToolFile[string]>,
);

export const TOOLS: readonly CatalogTool[] = LANGUAGES.flatMap(({ files, tools }) =>
  Object.entries(tools).map(([name, record]) => ({ name, files, ...record })),
);

/** Of the source files of every language. */
export const SOURCE_EXTENSIONS: readonly string[] = LANGUAGES.flatMap(({ files }) => files?.split(' ') ?? []);

/** One of the records' tables, such as their actions, for all tools together. */
export const tableOf = <T>(pick: (tool: CatalogTool) => Record<string, T> | undefined): Map<string, T> =>
  new Map(TOOLS.flatMap((tool) => Object.entries(pick(tool) ?? {})));
