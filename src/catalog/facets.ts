// A facet is one thing that a linter, a type checker or a coverage tool can be set to: a rule, a switch, a threshold,
// or a group of rules. These are the facets and name parts that mean the same in every tool.

/** 0 is off, 1 is on or a warning, 2 is an error; a floor is its number. Below 0, a loosening option is set. */
export type Level = number | `<=${number}`;

/** It is 0 for a file that is not checked at all, or does not count toward a coverage floor. */
export const CHECKED = 'files';
/** "preset:NAME" is a config from outside the repository. */
export const PRESET = 'preset:';
/** "RULE limit" is a rule's ceiling. */
export const LIMIT = ' limit';
/** "RULE matching TEXT" is a part of what a rule reports. */
export const MATCHING = ' matching ';
/** Minus the number of errors that a tool's own baseline file hides. */
export const BASELINED = `issues${MATCHING}its baseline`;
/** "RULE unread NAME = VALUE" is a rule's option that the catalog does not know. A config's own key has no RULE. */
export const UNREAD = ' unread ';
/** Coverage floors bind only while this is on. */
export const MEASURED = 'measured';
/** The tool's linter as a whole. */
export const LINTER = 'linter';
