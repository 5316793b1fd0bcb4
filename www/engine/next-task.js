/** Ends the current task. Unlike a timer, this is not slowed in a hidden tab. */
export const nextTask = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
