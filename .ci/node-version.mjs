// Runs before any package is installed, and on any old Node, so it reads the range by hand.

/** Whether `version`, as in 22.11.0, meets a range such as `^20.19.0 || >=22.12.0`. */
export function satisfies(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split('||').some((part) => {
    const [, operator, ...least] = part.trim().match(/^(\^|>=)(\d+)\.(\d+)\.0$/);
    const [leastMajor, leastMinor] = least.map(Number);
    return major === leastMajor ? minor >= leastMinor : operator === '>=' && major > leastMajor;
  });
}
