import { findCredentials } from '../harness/secrets/signatures.ts';

/** A message may quote a command, and a command may hold a token. */
export const redacted = (text: string): string =>
  findCredentials(text).reduce((clean, { secret }) => clean.replaceAll(secret, '…'), text);
