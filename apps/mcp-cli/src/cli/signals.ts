/** Aborted by the first SIGINT or SIGTERM, with its name as the reason. A second one ends the process at once. */
export function stopSignal(controller = new AbortController()): AbortSignal {
  const stop = (name: NodeJS.Signals) => (controller.signal.aborted ? process.exit(130) : controller.abort(name));
  process.on('SIGINT', stop).on('SIGTERM', stop);
  return controller.signal;
}
