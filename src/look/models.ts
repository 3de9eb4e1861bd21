// What the view can draw at a site of the scatter.

export interface Model {
  /** In metres, for a kind that gives none. */
  height: number;
  /** The radius of the ground that it takes up, as a share of its height. */
  girth: number;
  /** The words in a kind's name that call for it. */
  words: string;
}

export const MODELS = {
  conifer: {
    height: 22,
    girth: 0.07,
    words: 'conifer pine fir spruce larch cedar cypress redwood sequoia hemlock yew evergreen',
  },
  broadleaf: {
    height: 18,
    girth: 0.09,
    words:
      'broadleaf tree oak birch beech maple ash elm willow poplar aspen alder lime chestnut apple cherry olive palm ' +
      'acacia eucalyptus orchard forest wood sapling',
  },
  bush: {
    height: 2.5,
    girth: 0.4,
    words:
      'bush shrub scrub hedge fern bracken heather gorse juniper bramble berry sage sagebrush cactus cacti reed ' +
      'grass weed flower plant undergrowth',
  },
  boulder: { height: 2, girth: 1.2, words: 'boulder rock stone pebble rubble crag debris ore' },
  post: { height: 5, girth: 0.1, words: 'post pole lamp lantern sign flag pylon mast pillar column fence' },
  block: {
    height: 4,
    girth: 0.9,
    words: 'block box crate barrel house hut cabin cottage barn shed tent building ruin',
  },
} as const satisfies Record<string, Model>;

export type ModelName = keyof typeof MODELS;

export const MODEL_NAMES = Object.keys(MODELS) as ModelName[];

/**
 * The model that a name calls for. The last word that is known decides, as a "stone pine" is a pine, but "tree" yields
 * to the word before it.
 */
export function modelNamedBy(name: string): ModelName | undefined {
  const words = (name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+/gu) ?? []).map((word) => word.toLowerCase()).reverse();
  const isVague = (word: string): number => Number(/^(tree|forest|wood)s?$/.test(word));
  for (const word of words.sort((one, other) => isVague(one) - isVague(other))) {
    const forms = [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')];
    const model = MODEL_NAMES.find((each) => MODELS[each].words.split(' ').some((known) => forms.includes(known)));
    if (model) return model;
  }
  return undefined;
}
