/** Gives each private CSS property, `--_name`, the same short name in all the sources. */
export function shortenCssProperties(sources) {
  const names = new Map();
  const shorten = (name, joined) => {
    if (joined) throw new Error(`Write the CSS property "${name}" whole: the build renames it.`);
    if (!names.has(name)) names.set(name, `--_${names.size.toString(36)}`);
    return names.get(name);
  };
  return sources.map((source) => source.replace(/--_[\w-]*(\$\{|["'] ?\+)?/g, shorten));
}
