/** What gets typed, or left standing in a printed command, in place of a reason. */
const PLACEHOLDERS = /^(why|reason|text|todo|tbd|na|none|x+|.?)$/i;

export const isRealReason = (reason: string): boolean => !PLACEHOLDERS.test(reason.replace(/[^\p{L}\p{N}]/gu, ''));
