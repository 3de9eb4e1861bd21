import { InputError } from '../../params/input-error.ts';

/** The file can be read in more than one way, and the user must choose. The message names the command's flag. */
export class Ambiguous extends InputError {
  readonly asks: 'encoding' | 'layout';

  constructor(asks: 'encoding' | 'layout', message: string) {
    super(message);
    this.asks = asks;
  }
}
