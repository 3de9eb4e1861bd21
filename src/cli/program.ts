import { Command, Option } from 'commander';
import { description, version } from '../../package.json';
import { convert } from './convert.ts';
import { info } from './info.ts';
import { addInputOptions, INPUT_HELP } from './input.ts';
import { lab, parseRates } from './lab.ts';
import { listLayers, listPresets, printRecipe } from './listings.ts';
import { parsePort, parseSeed, parseSeeds, parseSize } from './options.ts';
import { addOutputOptions } from './output.ts';
import { render } from './render.ts';
import { report } from './report.ts';
import { DEFAULT_PORT, serveStudio } from './studio.ts';

const RECIPE_HELP = "a JSON file, a project, a preset's name, a share link, an exported PNG, or - for standard input";

const EXAMPLES = `
Examples:
  meteor-garden
  meteor-garden render classic -o terrain.png --size 1025 --seed 7
  meteor-garden render recipe.json -o terrain.pgm --bits 8 --range 0:255
  meteor-garden render recipe.json -o unreal.zip --target unreal
  meteor-garden render classic -o 'out/{seed}.png' --seeds 1..100
  meteor-garden render classic -o tiles.zip --tiles 4
  meteor-garden render classic -o 'out/{x}_{y}.png' --tiles 4
  meteor-garden convert N44W072.hgt -o valley.png
  meteor-garden describe terrain.png`;

export function createProgram(): Command {
  const program = new Command('meteor-garden')
    .description(description)
    .version(version)
    .addHelpText('after', EXAMPLES)
    .configureOutput({ outputError: (message) => report('error', message.replace(/^error: /, '')) })
    .exitOverride();

  program
    .command('studio')
    .description('serve the studio on this computer and print its address (the default)')
    .option('--port <N>', `the port, or 0 for any free one (default: the first free from ${DEFAULT_PORT})`, parsePort)
    .action(serveStudio);

  addOutputOptions(program.command('render'))
    .description('write a recipe as a heightmap, a map, a mesh or a zip for an engine')
    .argument('<recipe>', RECIPE_HELP)
    .option('--seed <S>', "a whole number (default: the recipe's)", parseSeed)
    .addOption(
      new Option('--seeds <A..B>', 'a file for each seed, made on all cores; put {seed} in the name')
        .argParser(parseSeeds)
        .conflicts('seed'),
    )
    .option('--upgrade', "use the newest models, which moves an older recipe's valleys and rivers")
    .action(render);

  addInputOptions(addOutputOptions(program.command('convert')))
    .description('write a heightmap in another format')
    .argument('<file...>', INPUT_HELP)
    .action(convert);

  addInputOptions(program.command('info'))
    .description("print a heightmap's format, size, range and voids")
    .argument('<file...>', INPUT_HELP)
    .option('--size <N>', 'reduce it to at most this many samples a side', parseSize)
    .option('--json', 'print them as JSON')
    .action(info);

  program
    .command('describe')
    .description('print a recipe in words: each algorithm and its parameters')
    .argument('<recipe>', RECIPE_HELP)
    .option('--json', 'print it as JSON, with every default filled in')
    .action(printRecipe);

  program.command('presets').description('list the ready-made recipes').action(listPresets);

  program
    .command('layers')
    .description('list the layer types and their parameters')
    .argument('[type...]', 'only these types')
    .action(listLayers);

  program
    .command('lab')
    .description('strike and flood an 8 × 8 map, one question at a time')
    .option('--seed <S>', 'a whole number that makes the random rates repeatable', parseSeed)
    .option('--rates <R,R,…>', "each meteor's rate in turn, as in 13,10 (default: random, from 5 to 15)", parseRates)
    .action(lab);

  return program;
}

/** Commander's own default command would swallow a mistyped one, and with it the "Did you mean". */
export function withDefaultCommand(args: string[]): string[] {
  return args.length === 0 || args[0].startsWith('--port') ? ['studio', ...args] : args;
}
