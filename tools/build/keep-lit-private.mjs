// Lit notes its versions and its property table in globals. On someone else's page the widget
// leaves none; a test of the built file holds a Lit upgrade to that.
export const keepLitPrivate = () => ({
  name: 'keep-lit-private',
  transform(code, id) {
    if (!/node_modules[\\/]@?lit/.test(id)) return null;
    const quiet = code.replace(/\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/, '0');
    const table = /Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.(litPropertyMetadata)\?\?=/;
    return quiet.replace(table, 'const $1=');
  },
});
