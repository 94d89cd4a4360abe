import type { Reader } from './readers.ts';

/** With no vowels a code spells nothing, and with no digits nothing in it looks like something else. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

export const roomCode: Reader<string> = {
  valid: `a room’s code of ${CODE_LENGTH} consonants, such as KTBRWM`,
  read(text) {
    const code = text.toUpperCase().replace(/[\s-]/g, '');
    return CODE.test(code) ? code : undefined;
  },
};
