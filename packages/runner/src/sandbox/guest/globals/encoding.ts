import { call } from '../bridge';
import { library } from '../libraries/require';

export const buffer = (): BufferConstructor => library('buffer').Buffer;

export const byteLength = (text: string) => buffer().byteLength(text);

export const base64Functions = (charset: BufferEncoding) => ({
  btoa: (text: unknown) => call('recode', String(text), charset, 'base64'),
  atob: (text: unknown) => call('recode', String(text), 'base64', charset),
});

export class TextEncoder {
  readonly encoding = 'utf-8';

  encode(text = ''): Uint8Array {
    return new Uint8Array(buffer().from(String(text)));
  }
}

export class TextDecoder {
  constructor(readonly encoding = 'utf-8') {}

  decode(bytes: ArrayBuffer | ArrayBufferView = new ArrayBuffer(0)): string {
    const view = ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes);
    const whole = buffer().from(view.buffer, view.byteOffset, view.byteLength);
    return whole.toString(this.encoding as BufferEncoding);
  }
}
