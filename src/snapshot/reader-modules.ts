/** Starts the module that declares a reader, by the reader's name. The build fills it in: see scripts/build.mjs. */
export const READER_MODULES: Partial<Record<string, () => unknown>> = {};
