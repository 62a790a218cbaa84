/// <reference lib="es2024.sharedmemory" />
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';

/** A power of two, so that the slots keep their order when the counters wrap round. */
const SLOTS = 64;
const SLOT_BYTES = 4096;
/** The places of the counters. After them, each slot has the number and the length of its message. */
const [SENT, TAKEN, HEADS] = [0, 1, 2];
const COUNTERS = HEADS + 2 * SLOTS;

export const mailboxMemory = () => new SharedArrayBuffer(4 * COUNTERS + SLOTS * SLOT_BYTES);

/** What is left of `room` after the texts of a value. It stops early, so that a large body costs nothing here. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value === 'string') return room - value.length;
  if (ArrayBuffer.isView(value)) return 0;
  let left = room - 4;
  if (typeof value === 'object' && value)
    for (const item of Object.values(value)) if (left > 0) left = roomAfter(item, left);
  return left;
}

/**
 * Carries JSON values from one thread to another, in order. They travel in shared memory, which costs far less than a
 * port does. The port takes only those for which there is no room.
 */
export class Mailbox<Message> {
  readonly #counters: Int32Array;
  readonly #slots: Buffer;

  /** The sender and the receiver each make one, from the same memory and their own end of a channel. */
  constructor(
    memory: SharedArrayBuffer,
    private readonly port: MessagePort,
  ) {
    this.#counters = new Int32Array(memory, 0, COUNTERS);
    this.#slots = Buffer.from(memory, 4 * COUNTERS);
  }

  send(message: Message): void {
    if (!this.#write(message)) this.port.postMessage(message);
    Atomics.add(this.#counters, SENT, 1);
    Atomics.notify(this.#counters, SENT);
  }

  /** The next message, if there is one within `ms`. The thread stands still meanwhile. */
  take(ms = 0): Message | undefined {
    const number = Atomics.load(this.#counters, TAKEN);
    if (ms > 0) Atomics.wait(this.#counters, SENT, number, ms);
    if (Atomics.load(this.#counters, SENT) === number) return undefined;
    const message = this.#read(number) ?? receiveMessageOnPort(this.port)?.message;
    Atomics.add(this.#counters, TAKEN, 1);
    return message;
  }

  /** Settles when there is a message, or at `wake`. It does not keep the process alive. */
  async arrival(): Promise<void> {
    await Atomics.waitAsync(this.#counters, SENT, Atomics.load(this.#counters, TAKEN)).value;
  }

  wake(): void {
    Atomics.notify(this.#counters, SENT);
  }

  #write(message: Message): boolean {
    const number = Atomics.load(this.#counters, SENT);
    const unread = (number - Atomics.load(this.#counters, TAKEN)) | 0;
    if (unread >= SLOTS || roomAfter(message, SLOT_BYTES) <= 0) return false;
    const json = JSON.stringify(message);
    if (Buffer.byteLength(json) > SLOT_BYTES) return false;
    const slot = number & (SLOTS - 1);
    this.#counters[HEADS + 2 * slot] = number;
    this.#counters[HEADS + 2 * slot + 1] = this.#slots.write(json, slot * SLOT_BYTES);
    return true;
  }

  #read(number: number): Message | undefined {
    const slot = number & (SLOTS - 1);
    const length = this.#counters[HEADS + 2 * slot + 1];
    if (!length || this.#counters[HEADS + 2 * slot] !== number) return undefined;
    return JSON.parse(this.#slots.toString('utf8', slot * SLOT_BYTES, slot * SLOT_BYTES + length));
  }
}
