import { type Plugin, Visitor } from 'vite';

/** The methods of a layer's or a mask's definition that only an evaluation calls. */
const MODEL_METHODS = ['apply', 'reflow', 'replay', 'weights'];

/** The page needs the layers' parameters, but only its workers evaluate, and they are bundled apart. */
export const pageWithoutModels: Plugin = {
  name: 'page-without-models',
  apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  load: (id) => (id.endsWith('/src/kernels/compiled.ts') ? "export const BINARY = '';" : undefined),
  // Without these methods nothing refers to the models, and the bundler drops them.
  transform(code, id) {
    if (!/\/src\/(layers|v1)\//.test(id)) return undefined;
    let result = code;
    new Visitor({
      CallExpression({ callee, arguments: [definition] }) {
        if (callee.type !== 'Identifier' || !/^define(Layer|Mask)$/.test(callee.name)) return;
        for (const member of definition.type === 'ObjectExpression' ? definition.properties : []) {
          const name = member.type === 'Property' && member.key.type === 'Identifier' ? member.key.name : '';
          if (MODEL_METHODS.includes(name))
            result = result.replace(code.slice(member.start, member.end), `${name}() {}`);
        }
      },
    }).visit(this.parse(code));
    return result;
  },
  renderChunk(_, { modules }) {
    if (
      Object.entries(modules).some(([id, { renderedLength }]) => id.endsWith('/evaluate/runner.ts') && renderedLength)
    )
      this.error('The page has no models to evaluate with: leave that to a worker.');
  },
};
