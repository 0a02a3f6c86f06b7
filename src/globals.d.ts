/** The package's version, set by the build. */
declare const VERSION: string;
/** A hash of the sources, set by the build. A cache from another build is never read. */
declare const BUILD_ID: string;
/** The build numbers the modules from 0, and each notes its start under its number. */
declare const MODULE_COUNT: number;

declare module '*.yml' {
  const data: unknown;
  export default data;
}

declare module '*.yml?wired' {
  const data: unknown;
  export default data;
}
