// Gambit's rules for an efg file, checked on its text. This shares no code with the product.

const TOKEN = /"(?:\\"|[^"])*"|[{}]|[^\s{}",]+/g;

/** Each label or name that Gambit 16.7 would refuse. */
export function gambitFaults(text) {
  const tokens = text.match(TOKEN);
  const isString = (index) => tokens[index]?.startsWith('"');
  const faults = [];
  const seen = new Set();
  function checkUnique(owner, name) {
    if (name !== '""' && seen.has(owner + name)) faults.push(`${owner} ${name} is repeated`);
    seen.add(owner + name);
  }

  // The comment, which follows the players, is no label.
  const comment = tokens.indexOf('}') + 1;
  for (const [index, token] of tokens.entries()) {
    if (isString(index) && index !== comment && /[^ -~]|^" | "$| {2}/.test(token))
      faults.push(`the label ${token}`);
    if (/^[pct]$/.test(token)) checkUnique('node', tokens[index + 1]);
    if (token === 'p' && isString(index + 4))
      checkUnique(`set of player ${tokens[index + 2]}`, tokens[index + 4]);
    if (token === 'c' && isString(index + 3)) checkUnique('set of chance', tokens[index + 3]);
  }
  return faults;
}
