/** Starts the name of every cache of one copy of podfit. Other copies and other sites may share the origin. */
export function cachePrefix(scope: string): string {
  return `podfit ${scope} `;
}
