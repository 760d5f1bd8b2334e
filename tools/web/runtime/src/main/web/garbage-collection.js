/**
 * A browser lets hundreds of megabytes of garbage gather. Asking it for this much memory, though
 * that is never touched, has it collect now.
 */
export const askForCollection = () => void new ArrayBuffer(128 << 20);
