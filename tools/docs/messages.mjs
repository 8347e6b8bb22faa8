import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { filesIn, ROOT } from '../commands.mjs';

/** Every text of the interface, by language and key, gathered from the parts that hold them. */
export async function allMessages() {
  const tables = { en: {}, is: {}, nb: {} };
  for (const file of filesIn('src', '.ts').filter((path) => /[\\/]messages[\\/]/.test(path))) {
    const [exported] = Object.values(await import(pathToFileURL(join(ROOT, file))));
    const [, own] = /[\\/](\w\w)\.ts$/.exec(file) ?? [];
    const byLanguage = own ? { [own]: exported } : (exported.title ?? exported);
    for (const [language, table] of Object.entries(byLanguage)) {
      for (const [key, text] of Object.entries(table)) {
        if (key in tables[language]) throw new Error(`${file} repeats the message "${key}".`);
        tables[language][key] = text;
      }
    }
  }
  return tables;
}
