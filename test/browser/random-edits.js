/**
 * For `page.addInitScript`: gives the page `editAtRandom(seed, edits)`, which works the studio's own controls, since
 * thousands of round trips would take minutes. `window.soak` counts the edits of each kind that changed the
 * address, and keeps every message that was shown.
 */
export function offerRandomEdits() {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  Math.random = random;

  const soak = { changes: {}, messages: new Set(), link: undefined };
  window.soak = soak;
  // Chromium ignores changes of address that come this fast, so the address itself would not tell of them all.
  let changes = 0;
  const { replaceState } = history;
  history.replaceState = (...args) => {
    if (args[2] !== soak.link) changes++;
    soak.link = args[2];
    replaceState.apply(history, args);
  };
  const noteMessages = () => {
    for (const { textContent } of document.querySelectorAll('#messages .notice')) soak.messages.add(textContent);
  };

  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const any = (list) => list[Math.floor(random() * list.length)];
  const withText = (selector, text) => all(selector).filter(({ textContent }) => textContent.startsWith(text));
  const press = (label, within = '') => any(all(`${within} button[aria-label^="${label}"]`))?.click();
  const click = (text, within = '#panel') => any(withText(`${within} button`, text))?.click();
  const key = (code) => document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
  const pointIn = (element, across = random(), down = random()) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { clientX: left + across * width, clientY: top + down * height };
  };
  const pointer = (target, type, at) =>
    target.dispatchEvent(
      new PointerEvent(type, { ...at, bubbles: true, isPrimary: true, pointerId: 1, pointerType: 'mouse' }),
    );
  const drag = (target, from, ...way) => {
    pointer(target, 'pointerdown', from);
    for (const at of way) pointer(target, 'pointermove', at);
    // A handle may go while it is held.
    pointer(target.isConnected ? target : document.querySelector('#handles'), 'pointerup', way.at(-1) ?? from);
  };
  const onLand = () => pointIn(document.querySelector('#view'), 0.35 + 0.3 * random(), 0.45 + 0.3 * random());
  const select = (list, index) => {
    list.selectedIndex = index;
    list.dispatchEvent(new Event('change'));
  };
  const choose = (selector, label = '') => {
    const list = any(all(`${selector} select`));
    // A picture would need a file.
    const options = [...(list?.options ?? [])].filter(({ text }) => text.startsWith(label) && text !== 'Image');
    if (list) select(list, any(options).index);
  };
  const slide = (within) => {
    const slider = any(all(`${within} .lil-slider`));
    if (!slider) return;
    slider.dispatchEvent(new MouseEvent('mousedown', pointIn(slider, random() / 2)));
    for (const type of ['mousemove', 'mouseup'])
      window.dispatchEvent(new MouseEvent(type, pointIn(slider, random() / 2)));
  };
  const openCard = (kind) => any(all(`.${kind}.lil-closed > .lil-title`))?.click();
  const takeUp = (tool) => tool?.ariaPressed === 'false' && tool.click();
  const takeUpDraw = async () => {
    takeUp(withText('#tools button', 'Draw')[0]);
    await pause();
  };
  const clickMap = () => {
    const [map] = all('#minimap canvas');
    map?.dispatchEvent(new MouseEvent('click', pointIn(map)));
  };
  const chooseTile = (opener, title = '') => {
    press(opener);
    any(withText('dialog .tile', title).filter((tile) => !tile.textContent.startsWith('Import')))?.click();
  };
  const editMask = (within) => choose(`${within} :is([data-name=mask], [data-name=addTerm])`);
  const editList = (section, noun) => () => {
    any(withText('#panel .lil-closed > .lil-title', section))?.click();
    openCard(noun);
    any([
      () => click(`Add ${noun}`),
      () => press(`${any(['Move', 'Remove'])} ${noun}`),
      () => editMask(`.${noun}`),
      () => slide(`.${noun}`),
      () => click('Use the palette'),
    ])();
  };

  /** Each with its weight. */
  const EDITS = {
    slider: [
      12,
      () => {
        if (random() < 0.4) openCard('layer');
        slide('#panel .layer');
      },
    ],
    'any slider': [4, () => slide('#panel > .lil-gui')],
    tool: [
      6,
      () => {
        takeUp(any(all('#tools .cluster button').slice(2, 6)));
        clickMap();
      },
    ],
    layer: [8, () => press(any(['Mute', 'Unmute', 'Move', 'Duplicate']), '.layer')],
    seed: [2, () => press('Random seed')],
    removal: [10, () => all('.layer').length > 3 && press('Remove', '.layer')],
    'new layer': [4, () => chooseTile('Add layer')],
    group: [3, () => press('Put in a new group')],
    ungroup: [2, () => click('Ungroup')],
    blend: [
      3,
      () => {
        if (all('[data-name=blend]').length === 0) press('Put in a new group');
        choose('[data-name=blend]');
      },
    ],
    mask: [
      6,
      () => {
        if (all('.layer [data-name=mask]').length === 0) openCard('layer');
        editMask('.layer');
      },
    ],
    paint: [
      4,
      () => {
        if (withText('#panel button', 'Paint').length === 0) choose('[data-name=mask]', 'Painted');
        else click('Paint');
        drag(document.querySelector('#view'), onLand(), onLand(), onLand());
      },
    ],
    figure: [
      3,
      async () => {
        await takeUpDraw();
        takeUp(any(all('#draw-controls [aria-pressed]')));
        for (const _ of [1, 2, 3]) clickMap();
        click('Done', '#draw-controls');
      },
    ],
    handle: [
      8,
      async () => {
        await takeUpDraw();
        const handle = any(all('#handles .handle'));
        if (handle) drag(handle, pointIn(handle, 0.5, 0.5), ...Array.from({ length: any([0, 1, 2]) }, onLand));
      },
    ],
    material: [5, editList('Materials', 'material')],
    scatter: [5, editList('Scatter', 'kind')],
    wrap: [2, () => any(all('[data-name=wrap] input'))?.click()],
    symmetry: [2, () => choose('[data-name=symmetry]')],
    upgrade: [
      1,
      () => {
        if (withText('#panel button', 'Upgrade').length === 0) chooseTile('Presets', 'Classic');
        click('Upgrade');
        click('Upgrade', 'dialog');
      },
    ],
    undo: [12, () => press(any(['Undo', 'Undo', 'Redo']))],
    preset: [1, () => chooseTile('Presets')],
    game: [
      1,
      async () => {
        press('Play Daleks');
        // Some land has no room for a board.
        while (all('[aria-label="Leave the game"], [role=alert]').length === 0) await pause();
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        for (const _ of [1, 2, 3, 4, 5, 6]) key(any(['KeyW', 'KeyA', 'KeyX', 'KeyD', 'Digit1', 'Digit3', 'KeyU']));
        slide('#panel .layer');
        press('Leave the game');
      },
    ],
  };
  for (const name of Object.keys(EDITS)) soak.changes[name] = 0;
  const names = Object.entries(EDITS).flatMap(([name, [weight]]) => Array(weight).fill(name));
  const deck = [];

  window.playOnce = EDITS.game[1];
  window.editAtRandom = async (seed, edits) => {
    state = seed;
    for (let done = 0; done < edits; done++) {
      // Drawn from a deck, so that no kind is left out by chance.
      if (deck.length === 0) deck.push(...names);
      const [[name], before] = [deck.splice(Math.floor(random() * deck.length), 1), changes];
      await EDITS[name][1]();
      if (changes > before) soak.changes[name]++;
      noteMessages();
      const size = document.querySelector('#panel select');
      if (size.selectedIndex > 0) select(size, 0);
      // In bursts, since each pause lets a slow software frame in.
      if (random() < 0.15) await pause();
      noteMessages();
    }
  };
}
