const HAND_BACK_MS = 30

/** Runs something that takes the focus, once a closing menu or dialog has handed the focus back. */
export const afterClosing = (run: () => unknown) => void setTimeout(run, HAND_BACK_MS)
