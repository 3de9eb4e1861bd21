// Compiles src/kernels/assembly to WebAssembly, and embeds it with its types in src/kernels/compiled.ts.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const sources = join(root, 'src/kernels/assembly');
const target = join(root, 'src/kernels/compiled.ts');
// Warning 112 is about passing vectors to JavaScript, and is given even for functions that JavaScript never sees.
const FLAGS = '-O3 --enable simd --runtime stub --disableWarning 112 --bindings raw --outFile kernels.wasm'.split(' ');
/** In Binaryen's units. AssemblyScript's `@inline` on a function is not TypeScript, so size decides instead. */
const LARGEST_INLINED = 6000;

const inputs = [...readdirSync(sources).map((name) => join(sources, name)), fileURLToPath(import.meta.url)];
const digest = inputs.reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256')).digest('hex');
const header = `// Made by \`npm run kernels\` from ./assembly (${digest}).`;

if (!existsSync(target) || !readFileSync(target, 'utf8').startsWith(header)) {
  const files = await compile();
  const [types] = files['kernels.d.ts'].match(/^declare namespace __AdaptedExports \{.*?^\}/ms);
  const binary = Buffer.from(files['kernels.wasm']).toString('base64');
  writeFileSync(
    target,
    `${header}\n${types}\nexport type Kernels = typeof __AdaptedExports;\nexport const BINARY: string = '${binary}';\n`,
  );
}

async function compile() {
  const asc = await import('assemblyscript/asc');
  const files = {};
  class Inliner {
    afterCompile(module) {
      this.binaryen.setAlwaysInlineMaxSize(LARGEST_INLINED);
      module.runPasses(['inlining']);
    }
  }
  const { error } = await asc.main(['index.ts', '--baseDir', sources, ...FLAGS], {
    stderr: process.stderr,
    transforms: [Inliner],
    writeFile: (name, contents) => {
      files[name] = contents;
    },
  });
  if (error) throw error;
  return files;
}
