// The parts of a call and of an answer that a hook's scripts name. The walk does not follow its input, so this goes by their text.

const KINDS = {
  command: /[.'"]command\b|\{ command\b/,
  file: /file_?path|notebook_path|new_string|[.'"](path|content)['"\s)]/i,
};
const FIELDS = ['tool_input', 'command', 'file_path', 'content', 'new_string', 'hookSpecificOutput', 'decision'];
const APPROVAL = /\b(permissionDecision|behavior)\W{1,6}allow\b/;

export const withoutComments = (source: string): string => source.replace(/^[ \t]*(#|\/\/).*/gm, '');

/** As a member, as a key in quotes, or taken out of an object. */
const names = (source: string, field: string): boolean =>
  new RegExp(String.raw`\.${field}\b|["']${field}\\?["']|[{,]\s*${field}\s*(?:[}:=]|,[^(){}]{0,300}[{}])`).test(source);

export const spellsApproval = (source: string): boolean => APPROVAL.test(source);

export const kindsReadBy = (source: string): string[] =>
  Object.entries(KINDS).flatMap(([kind, word]) => (word.test(source) ? [kind] : []));

export function fieldsNamedIn(source: string): string[] {
  const code = withoutComments(source);
  return FIELDS.filter((field) => code.includes(field) && names(code, field));
}
