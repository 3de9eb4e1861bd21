// What has been typed into the focused field and not yet committed. The browser's own undo and redo work on that.

interface Typing {
  field: HTMLInputElement;
  /** The field's text before the typing began, and after the last key. */
  before: string;
  after: string;
  /** Steps that the browser has undone and can redo. */
  undone: number;
}

let typing: Typing | undefined;

export function watchTyping(): void {
  const listen = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    window.addEventListener(type, listener, { capture: true });
  listen('beforeinput', ({ target: field }) => {
    if (field instanceof HTMLInputElement && !typingIn(field))
      typing = { field, before: field.value, after: field.value, undone: 0 };
  });
  listen('input', (event) => {
    if (typing?.field !== event.target) return;
    const { inputType } = event as InputEvent;
    typing.after = typing.field.value;
    typing.undone = { historyUndo: typing.undone + 1, historyRedo: typing.undone - 1 }[inputType] ?? 0;
  });
  listen('focusout', () => {
    typing = undefined;
  });
}

export function canUndoTyping(field: Element): boolean {
  const typed = typingIn(field);
  return typed !== undefined && typed.after !== typed.before;
}

export function canRedoTyping(field: Element): boolean {
  return (typingIn(field)?.undone ?? 0) > 0;
}

/** Text that the page has put in the field since, as an arrow key does, ends the typing. */
function typingIn(field: Element): Typing | undefined {
  return typing?.field === field && typing.field.value === typing.after ? typing : undefined;
}
